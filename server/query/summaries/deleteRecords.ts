/** Deleting records, together with what the summaries say of them. */
import type { Params } from '../../platform/storage/driver.js'
import { type Store, deleteIfAny } from '../../platform/storage/store.js'
import { dropBuilds, onlyIn, readLedger, STRETCH } from './ledger.js'

/** Reports stop using a build as soon as a deletion from it begins. This takes it off the disk. */
async function dropOutdated(store: Store): Promise<void> {
  if (store.cluster) return
  await dropBuilds(store, await readLedger(store))
}

/** It names the hours that hold matches, so that the summaries of other days stay in use. */
export async function deleteRecords(store: Store, where: string, params: Params): Promise<void> {
  const found = await store.rows<{ stretch: number }>(
    `SELECT DISTINCT ${STRETCH} AS stretch FROM records WHERE ${where} SETTINGS max_execution_time = 0`,
    params,
    { slow: true },
  )
  if (found.length)
    await store.deleteWhere('records', `${onlyIn(found.map(({ stretch }) => stretch))} AND (${where})`, params)
  await dropOutdated(store)
}

/** Needs no free space, unlike `deleteRecords`. */
export async function dropDay(store: Store, day: string): Promise<void> {
  await store.dropPartition('records', day)
  await dropOutdated(store)
}

/** Deletes from any table in the way that suits it. */
export function deleteFrom(store: Store, table: string, where: string, params: Params): Promise<void> {
  return table === 'records' ? deleteRecords(store, where, params) : deleteIfAny(store, table, where, params)
}
