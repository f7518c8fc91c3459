import type { Erasure } from '../../ingest/hooks.js'
import type { Store } from '../../platform/storage/store.js'
import { SNAPSHOT_KIND } from './snapshots.js'

/** Deletes the snapshots that an erasure covers, replaced ones that still await a merge too. */
export async function eraseSnapshots(
  store: Store,
  { project, sessions, visitors, user, page }: Erasure,
): Promise<void> {
  const covered = [
    `JSONExtractString(meta, 'session') IN {sessions:Array(String)}`,
    `JSONExtractString(meta, 'visitor') IN {visitors:Array(String)}`,
    user && `JSONExtractString(meta, 'userId') = {user:String}`,
    page && `(JSONExtractString(meta, 'page') = {path:String} AND time >= {from:Int64} AND time < {to:Int64})`,
  ]
  const where = `kind = '${SNAPSHOT_KIND}' AND project = {project:String} AND (${covered.filter(Boolean).join(' OR ')})`
  const params = { project, sessions, visitors, user, ...page }
  const found = await store.rows(`SELECT key FROM files WHERE ${where} LIMIT 1`, params)
  if (found.length) await store.deleteWhere('files', where, params)
}
