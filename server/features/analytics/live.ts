import { CLOCK_AHEAD_MAX_MS } from '../../../protocol/limits.js'
import { ANALYTICS_ROWS_MAX, LIVE_MS, type LiveVisitors } from '../../../protocol/reports/analytics.js'
import { IS_VIEW } from '../../query/kinds.js'
import type { ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'

/** Requests and errors are no sign of life: a forgotten tab goes on polling. The scope's range is ignored. */
export async function liveVisitors({ store, scope, now }: ReportContext): Promise<LiveVisitors> {
  const lately = { ...scope, from: now - LIVE_MS, to: now + CLOCK_AHEAD_MAX_MS + 1 }
  const rows = await store.rows<{ latestPage: string; visitors: number; everyone: number }>(
    `SELECT latestPage, count() AS visitors, sum(visitors) OVER () AS everyone
     FROM (
       SELECT argMax(page, (time, ${IS_VIEW})) AS latestPage FROM records
       WHERE ${inScope(lately)} AND type IN ('CUSTOMER_PV', 'EVENT', 'ELE_BEHAVIOR')
       GROUP BY visitor
     )
     GROUP BY latestPage ORDER BY visitors DESC, latestPage LIMIT ${ANALYTICS_ROWS_MAX}`,
    lately,
  )
  return {
    visitors: rows[0]?.everyone ?? 0,
    pages: rows.map(({ latestPage, visitors }) => ({ page: latestPage, visitors })),
  }
}
