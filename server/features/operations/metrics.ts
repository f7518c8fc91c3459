import { Counter, Gauge, Registry } from 'prom-client'
import { mayOpen, type Grant } from '../../../protocol/access.js'
import { REFUSAL_REASONS } from '../../../protocol/admin.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { CAPPED_KINDS, type Status } from '../../../protocol/operations.js'
import type { Tally } from '../../ingest/counts.js'
import { FIELD_RULES } from '../../ingest/fieldTable.js'
import type { Services } from '../host.js'
import type { ReadStatus } from './status.js'

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE

/**
 * Each of a counter's `known` values starts at zero, since Prometheus sees no rise in a series that begins at one.
 * There are too many fields for that, so repairs start with a single series.
 */
const COUNTERS = {
  accepted: { label: 'type', known: Object.keys(FIELD_RULES), help: 'Records stored by this collector' },
  repaired: { label: 'field', known: [''], help: 'Fields that this collector had to repair' },
  refused: { label: 'reason', known: REFUSAL_REASONS, help: 'Uploads and single records that this collector refused' },
  unsupported: { label: 'type', known: [''], help: "Items from Sentry's SDKs that were acknowledged and not stored" },
}

/** A status and this collector's totals, in Prometheus's text format. */
function toMetrics(status: Status, totals: Tally[], projectIds: string[], seesAll: boolean): Promise<string> {
  const registry = new Registry()
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `watchpost_${name}`, help, labelNames, registers: [registry] })

  for (const [outcome, { label, known, help }] of Object.entries(COUNTERS)) {
    const name = `watchpost_${outcome}_total`
    const counter = new Counter({ name, help, labelNames: ['project', label], registers: [registry] })
    for (const project of outcome === 'refused' && seesAll ? ['', ...projectIds] : projectIds) {
      for (const value of known) counter.inc({ project, [label]: value }, 0)
    }
    for (const { project, reason, count } of totals.filter((total) => total.outcome === outcome)) {
      counter.inc({ project, [label]: reason }, count)
    }
  }
  gauge('accepting', 'Whether uploads are being stored').set(Number(status.accepting))
  gauge('queue_records', 'Records waiting for the store').set(status.waitingRecords)
  gauge('memory_bytes', 'Resident memory of this collector').set(status.memoryBytes)
  gauge('store_up', 'Whether the store gave its figures in time').set(Number(status.store !== null))
  if (status.maxDiskBytes) {
    const capped = gauge('capped', 'Whether the size cap refuses a kind of upload', ['project', 'kind'])
    for (const project of projectIds) for (const kind of CAPPED_KINDS) capped.set({ project, kind }, 0)
    for (const { project, kind } of status.capRefusals) capped.set({ project, kind }, 1)
  }

  if (status.store) {
    const { disk, projects, summaries } = status.store
    const used = gauge('disk_used_bytes', 'Size of each table', ['table'])
    for (const { name, bytes } of disk.tables) used.set({ table: name }, bytes)
    if (disk.freeBytes !== null) gauge('disk_free_bytes', "Free space on the store's disk").set(disk.freeBytes)
    if (summaries) gauge('summary_days_missing', 'Days yet to be summarised').set(summaries.days - summaries.done)
    const last = gauge('last_record_timestamp_seconds', 'When a record last arrived', ['project'])
    const times = new Map(projects.map(({ id, lastRecordTime }) => [id, lastRecordTime ?? 0]))
    // This collector's latest may not be stored yet.
    for (const { project, outcome, lastTime } of totals)
      if (outcome === 'accepted' && lastTime > (times.get(project) ?? Infinity)) times.set(project, lastTime)
    for (const [project, time] of times) if (time) last.set({ project }, time / SECOND_MS)
  }
  return registry.metrics()
}

export async function openMetrics(
  { projects, ingest }: Services,
  readStatus: ReadStatus,
): Promise<(reader: Grant) => Promise<string>> {
  // Remembered, so that the counters stay while the store does not answer.
  let known: { id: string }[] = await projects.list()
  return async (reader) => {
    const status = await readStatus(reader)
    if (!reader.projects) known = status.store?.projects ?? known
    const totals = ingest.counts.totals().filter(({ project }) => mayOpen(reader, project))
    return toMetrics(status, totals, reader.projects ?? known.map(({ id }) => id), !reader.projects)
  }
}
