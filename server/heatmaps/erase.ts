import type { Store } from '../storage/store.js'
import { SNAPSHOT_KIND } from './snapshots.js'

/** Every part that is given must hold, except that `visitors` and `userId` together mean either. */
export interface SnapshotSelector {
  visitors?: string[]
  userId?: string
  session?: string
  /** A folded page. */
  page?: string
  from?: number
  to?: number
}

/** Deletes matching snapshots from disk, replaced ones that still await a merge too, and gives their number. */
export async function eraseSnapshots(store: Store, project: string, selector: SnapshotSelector): Promise<number> {
  const has = (name: keyof SnapshotSelector): boolean => selector[name] !== undefined
  const equals = (name: 'userId' | 'session' | 'page'): string | false =>
    has(name) && `JSONExtractString(meta, '${name}') = {${name}:String}`
  const person = [has('visitors') && `JSONExtractString(meta, 'visitor') IN {visitors:Array(String)}`, equals('userId')]
  const where = [
    `kind = '${SNAPSHOT_KIND}' AND project = {project:String}`,
    person.some(Boolean) && `(${person.filter(Boolean).join(' OR ')})`,
    equals('session'),
    equals('page'),
    has('from') && 'time >= {from:Int64}',
    has('to') && 'time < {to:Int64}',
  ]
    .filter(Boolean)
    .join(' AND ')
  const params = { ...selector, project }
  const [row] = await store.rows<{ found: number }>(`SELECT count() AS found FROM files WHERE ${where}`, params)
  if (row!.found) await store.deleteWhere('files', where, params)
  return row!.found
}
