import { DAY_MS } from '../../protocol/limits.js'
import type { RecordRow } from '../storage/recordRow.js'
import type { Store } from '../storage/store.js'

/** Longer than clients keep a record in their queue. */
const LOOK_BACK_MS = 8 * DAY_MS

export function identityOf(row: Pick<RecordRow, 'project' | 'visitor' | 'id'>): string {
  return `${row.project}\n${row.visitor}\n${row.id}`
}

/**
 * The identities of those rows that are already stored. The table merges copies that have the same time,
 * but a clock correction differs a little from one attempt to the next, so such copies are found by id.
 */
export async function findStored(store: Store, rows: RecordRow[]): Promise<Set<string>> {
  if (!rows.length) return new Set()
  const distinct = (column: 'project' | 'type' | 'visitor' | 'id'): string[] => [
    ...new Set(rows.map((row) => row[column])),
  ]
  const stored = await store.rows<Pick<RecordRow, 'project' | 'visitor' | 'id'>>(
    `SELECT project, visitor, id FROM records
     WHERE project IN {projects:Array(String)} AND type IN {types:Array(String)} AND time >= {since:Int64}
       AND visitor IN {visitors:Array(String)} AND id IN {ids:Array(String)}`,
    {
      projects: distinct('project'),
      types: distinct('type'),
      visitors: distinct('visitor'),
      ids: distinct('id'),
      since: rows.reduce((earliest, { time }) => Math.min(earliest, time), Infinity) - LOOK_BACK_MS,
    },
    { urgent: true },
  )
  return new Set(stored.map(identityOf))
}
