import type { FlatFields } from '../../../protocol/changes.js'
import { DAY_MS } from '../../../protocol/limits.js'
import { DEFAULT_RETENTION, type Retention, type StoredKind, type RetentionLoss } from '../../../protocol/operations.js'
import { editDocument, type Edited } from '../../platform/http/edits.js'
import type { Params } from '../../platform/storage/driver.js'
import { deleteIfAny, type Store } from '../../platform/storage/store.js'
import { IS_VIEW } from '../../query/kinds.js'
import { deleteFrom, dropDay } from '../../query/summaries/deleteRecords.js'

const COUNTS_KEEP_DAYS = 30
const REPLAY_TYPES = "('VIDEOS_EVENT', 'SCREEN_SHOT', 'CONSOLE_LOG')"

/** Misconduct reports and their attachments belong to no project, so none of these can match them. */
const KINDS: Record<StoredKind, { table: 'records' | 'files'; where: string }> = {
  monitoring: { table: 'records', where: `type NOT IN ('EVENT', 'CUSTOMER_PV') AND type NOT IN ${REPLAY_TYPES}` },
  analytics: { table: 'records', where: `type = 'EVENT' AND NOT ${IS_VIEW}` },
  views: { table: 'records', where: IS_VIEW },
  replays: { table: 'records', where: `type IN ${REPLAY_TYPES}` },
  files: { table: 'files', where: '1' },
}

const periodsOf = (store: Store, project: string) => store.documents<Retention>('retention', project)
const withDefaults = (stored?: Retention): Retention => ({ ...DEFAULT_RETENTION, ...stored })

export async function retentionOf(store: Store, project: string): Promise<Retention> {
  return withDefaults(await periodsOf(store, project).get('days'))
}

export function changeRetention(
  store: Store,
  project: string,
  change: Partial<Retention>,
  was: FlatFields,
): Promise<Edited<Retention>> {
  return editDocument(periodsOf(store, project), 'days', {
    was,
    read: withDefaults,
    apply: (days) => ({ ...days, ...change }),
  })
}

/** Data expires a whole UTC day at a time, so that each day's files are rewritten once rather than every hour. */
function cutOff(days: number, now: number): number {
  return (Math.floor(now / DAY_MS) - days) * DAY_MS
}

/** For each kind, its rows and the time before which they go. Traffic history is made of either client's page views. */
function rulesOf(retention: Retention, now: number) {
  const days = { ...retention, views: Math.max(retention.monitoring, retention.analytics) }
  return (Object.keys(KINDS) as StoredKind[]).map((kind) => ({ kind, ...KINDS[kind], before: cutOff(days[kind], now) }))
}

export async function previewRetention(
  store: Store,
  project: string,
  change: Partial<Retention>,
  now: number,
): Promise<RetentionLoss> {
  const present = await retentionOf(store, project)
  const kept = rulesOf(present, now)
  const loss: RetentionLoss = []
  for (const [index, { kind, table, where, before }] of rulesOf({ ...present, ...change }, now).entries()) {
    const from = kept[index]!.before
    if (before <= from) continue
    const [row] = await store.rows<{ total: number }>(
      `SELECT ${kind === 'views' ? 'uniqExact(view_hash)' : 'count()'} AS total FROM ${table} FINAL
       WHERE project = {project:String} AND time >= {from:Int64} AND time < {before:Int64} AND ${where}`,
      { project, from, before },
    )
    loss.push({ kind, count: row!.total, before })
  }
  return loss
}

/** Days that no project keeps any more go first, since dropping them works even on a full disk. */
async function dropWholeDays(store: Store, before: number): Promise<void> {
  const days = await store.rows<{ day: number }>(
    `SELECT DISTINCT intDiv(time, ${DAY_MS}) AS day FROM records WHERE time < {before:Int64}`,
    { before },
  )
  for (const { day } of days) await dropDay(store, String(day))
}

/** Deletes from disk what has outlived its project's retention. */
export async function applyRetention(store: Store, projects: string[], now: number): Promise<void> {
  const rules = []
  for (const project of projects) {
    rules.push(...rulesOf(await retentionOf(store, project), now).map((rule) => ({ ...rule, project })))
  }
  for (const table of rules.length ? ['records', 'files'] : []) {
    const own = rules.filter((rule) => rule.table === table)
    if (table === 'records') await dropWholeDays(store, Math.min(...own.map(({ before }) => before)))
    const expired = own.map(
      ({ where }, i) => `(project = {project${i}:String} AND time < {before${i}:Int64} AND ${where})`,
    )
    const params = own.flatMap(({ project, before }, i) => [
      [`project${i}`, project],
      [`before${i}`, before],
    ])
    await deleteFrom(store, table, expired.join(' OR '), Object.fromEntries(params) as Params)
  }
  await deleteIfAny(store, 'ingest_counts', 'minute < {before:Int64}', { before: cutOff(COUNTS_KEEP_DAYS, now) })
}
