/** Pages that a router has named. */
import type { Store } from '../platform/storage/store.js'
import { anyOf, IS_FROM_AGENT, IS_HEARTBEAT, IS_VIEW } from './kinds.js'

const VIEW = 'cityHash64(project, visitor_hash, session_hash, view_hash)'

/** The records that the summary of sessions reads, so that it notices when a name arrives. */
const MAY_NAME = anyOf([IS_VIEW, IS_HEARTBEAT, IS_FROM_AGENT])

interface Reading {
  /**
   * For counting views by page. A router may name a page after the view's first records have been uploaded, so each
   * record then has the latest name that its view was given.
   */
  byView: boolean
  final?: boolean
}

/** What follows FROM, for those records of `near` that are of `kinds`. More conditions may follow it, after AND. */
export function recordsAmong(near: string, kinds: string, { byView, final }: Reading): string {
  const [table, where] = [final ? 'records FINAL' : 'records', `WHERE ${near} AND ${kinds}`]
  if (!byView) return `${table} ${where}`
  return `(
    SELECT * REPLACE (toLowCardinality(if(view_name = '', page, view_name)) AS page) FROM ${table}
    LEFT JOIN (
      SELECT ${VIEW} AS named_view, CAST(argMax(page, (time, page)) AS String) AS view_name
      FROM records PREWHERE is_named WHERE ${near} AND ${MAY_NAME} GROUP BY named_view
    ) AS names ON ${VIEW} = named_view
    ${where} SETTINGS asterisk_include_materialized_columns = 1
  ) WHERE true`
}

/** The names that a project's pages have been given since `from`. */
export async function pageNames(store: Store, project: string, from = 0): Promise<Set<string>> {
  const rows = await store.rows<{ page: string }>(
    'SELECT DISTINCT page FROM records PREWHERE is_named WHERE project = {project:String} AND time >= {from:Int64}',
    { project, from },
  )
  return new Set(rows.map(({ page }) => page))
}
