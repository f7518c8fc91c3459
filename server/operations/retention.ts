import { DAY_MS } from '../../protocol/limits.js'
import { DEFAULT_RETENTION, RETENTION_KINDS, type Retention, type RetentionKind } from '../../protocol/operations.js'
import type { Params } from '../storage/driver.js'
import { deleteIfAny, type Store } from '../storage/store.js'

const COUNTS_KEEP_DAYS = 30
const REPLAY_TYPES = "('VIDEOS_EVENT', 'SCREEN_SHOT', 'CONSOLE_LOG')"

/** Misconduct reports and their attachments belong to no project, so none of these can match them. */
const KINDS: Record<RetentionKind, { table: 'records' | 'files'; where: string }> = {
  monitoring: { table: 'records', where: `type != 'EVENT' AND type NOT IN ${REPLAY_TYPES}` },
  analytics: { table: 'records', where: "type = 'EVENT'" },
  replays: { table: 'records', where: `type IN ${REPLAY_TYPES}` },
  files: { table: 'files', where: '1' },
}

export async function retentionOf(store: Store, project: string): Promise<Retention> {
  return { ...DEFAULT_RETENTION, ...(await store.documents<Partial<Retention>>('retention', project).get('days')) }
}

export async function changeRetention(store: Store, project: string, change: Partial<Retention>): Promise<Retention> {
  await store.documents<Partial<Retention>>('retention', project).update('days', (days) => ({ ...days, ...change }))
  return retentionOf(store, project)
}

/** Data expires a whole UTC day at a time, so that each day's files are rewritten once rather than every hour. */
function cutOff(days: number, now: number): number {
  return (Math.floor(now / DAY_MS) - days) * DAY_MS
}

/** Days that no project keeps any more go first, since dropping them works even on a full disk. */
async function dropWholeDays(store: Store, before: number): Promise<void> {
  const days = await store.rows<{ day: number }>(
    `SELECT DISTINCT intDiv(time, ${DAY_MS}) AS day FROM records WHERE time < {before:Int64}`,
    { before },
  )
  for (const { day } of days) await store.dropPartition('records', String(day))
}

/** Deletes from disk what has outlived its project's retention. */
export async function applyRetention(store: Store, projects: string[], now: number): Promise<void> {
  const rules = []
  for (const project of projects) {
    const retention = await retentionOf(store, project)
    rules.push(...RETENTION_KINDS.map((kind) => ({ ...KINDS[kind], project, before: cutOff(retention[kind], now) })))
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
    await deleteIfAny(store, table, expired.join(' OR '), Object.fromEntries(params) as Params)
  }
  await deleteIfAny(store, 'ingest_counts', 'minute < {before:Int64}', { before: cutOff(COUNTS_KEEP_DAYS, now) })
}
