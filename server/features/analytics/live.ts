import { CLOCK_AHEAD_MAX_MS } from '../../../protocol/limits.js'
import { ANALYTICS_ROWS_MAX, LIVE_MS, SESSION_MARGIN_MS } from '../../../protocol/reports/analytics.js'
import type { LiveVisitors, SessionFilters } from '../../../protocol/reports/analytics.js'
import type { ReportContext } from '../../query/report.js'
import { IS_VIEW } from '../../query/scope.js'
import { inSessions } from '../../query/sessions.js'

/** Requests and errors are no sign of life: a forgotten tab goes on polling. The scope's range is ignored. */
export async function liveVisitors(
  { store, scope, now }: ReportContext,
  filters: SessionFilters,
): Promise<LiveVisitors> {
  const { sql, params } = inSessions(
    { ...scope, from: now - SESSION_MARGIN_MS, to: now + CLOCK_AHEAD_MAX_MS + 1 },
    filters,
  )
  const rows = await store.rows<{ latestPage: string; visitors: number; everyone: number }>(
    `SELECT latestPage, count() AS visitors, sum(visitors) OVER () AS everyone
     FROM (
       SELECT argMax(page, (time, ${IS_VIEW})) AS latestPage FROM records
       WHERE ${sql} AND time >= {since:Int64} AND type IN ('CUSTOMER_PV', 'EVENT', 'ELE_BEHAVIOR')
       GROUP BY visitor
     )
     GROUP BY latestPage ORDER BY visitors DESC, latestPage LIMIT ${ANALYTICS_ROWS_MAX}`,
    { ...params, since: now - LIVE_MS },
  )
  return {
    visitors: rows[0]?.everyone ?? 0,
    pages: rows.map(({ latestPage, visitors }) => ({ page: latestPage, visitors })),
  }
}
