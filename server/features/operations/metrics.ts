import { Counter, Gauge, Registry } from 'prom-client'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { Status } from '../../../protocol/operations.js'
import type { Tally } from '../../ingest/counts.js'

export const METRICS_TYPE = Registry.PROMETHEUS_CONTENT_TYPE

const COUNTERS = {
  accepted: { label: 'type', help: 'Records stored by this collector' },
  repaired: { label: 'field', help: 'Fields that this collector had to repair' },
  refused: { label: 'reason', help: 'Uploads and single records that this collector refused' },
}

/** A status and this collector's totals, in Prometheus's text format. */
export function toMetrics(status: Status, totals: Tally[]): Promise<string> {
  const registry = new Registry()
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `watchpost_${name}`, help, labelNames, registers: [registry] })

  for (const [outcome, { label, help }] of Object.entries(COUNTERS)) {
    const name = `watchpost_${outcome}_total`
    const counter = new Counter({ name, help, labelNames: ['project', label], registers: [registry] })
    for (const { project, reason, count } of totals.filter((total) => total.outcome === outcome)) {
      counter.inc({ project, [label]: reason }, count)
    }
  }
  gauge('accepting', 'Whether uploads are being stored').set(Number(status.accepting))
  gauge('queue_records', 'Records waiting for the store').set(status.waitingRecords)
  gauge('memory_bytes', 'Resident memory of this collector').set(status.memoryBytes)

  if (status.store) {
    const { disk, projects, summaries } = status.store
    const used = gauge('disk_used_bytes', 'Size of each table', ['table'])
    for (const { name, bytes } of disk.tables) used.set({ table: name }, bytes)
    gauge('disk_free_bytes', "Free space on the store's disk").set(disk.freeBytes)
    if (summaries) gauge('summary_days_missing', 'Days yet to be summarised').set(summaries.days - summaries.done)
    const last = gauge('last_record_timestamp_seconds', 'When a record last arrived', ['project'])
    for (const { id, lastRecordTime } of projects)
      if (lastRecordTime) last.set({ project: id }, lastRecordTime / SECOND_MS)
  }
  return registry.metrics()
}
