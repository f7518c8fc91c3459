import { oneSpelling } from '../../../protocol/pageSpelling.js'
import type { Erasure } from '../../ingest/hooks.js'
import type { Store } from '../../platform/storage/store.js'
import { SNAPSHOT_KIND, type SnapshotMeta } from './snapshots.js'

/** The ways in which snapshots spell a page. Those of an earlier release may have any. */
async function spellingsOf(store: Store, project: string, page: string): Promise<string[]> {
  const files = await store.files<SnapshotMeta>(SNAPSHOT_KIND, project).list()
  return [page, ...files.map(({ meta }) => meta.page).filter((stored) => oneSpelling(stored) === page)]
}

/** Deletes the snapshots that an erasure covers, replaced ones that still await a merge too. */
export async function eraseSnapshots(
  store: Store,
  { project, sessions, visitors, user, page }: Erasure,
): Promise<void> {
  const covered = [
    `JSONExtractString(meta, 'session') IN {sessions:Array(String)}`,
    `JSONExtractString(meta, 'visitor') IN {visitors:Array(String)}`,
    user && `JSONExtractString(meta, 'userId') = {user:String}`,
    page && `(JSONExtractString(meta, 'page') IN {paths:Array(String)} AND time >= {from:Int64} AND time < {to:Int64})`,
  ]
  const where = `kind = '${SNAPSHOT_KIND}' AND project = {project:String} AND (${covered.filter(Boolean).join(' OR ')})`
  const params = {
    project,
    sessions,
    visitors,
    user,
    ...page,
    paths: page && (await spellingsOf(store, project, page.path)),
  }
  const found = await store.rows(`SELECT key FROM files WHERE ${where} LIMIT 1`, params)
  if (found.length) await store.deleteWhere('files', where, params)
}
