import { ANALYTICS_ROWS_MAX } from '../../../protocol/reports/analytics.js'
import type { PageTraffic, SessionFilters, TrafficCounts } from '../../../protocol/reports/analytics.js'
import type { Series } from '../../../protocol/reports/scope.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import type { ReportContext } from '../../query/report.js'
import { IS_VIEW } from '../../query/scope.js'
import { inSessions, IS_HEARTBEAT, VISIBLE_TIME } from '../../query/sessions.js'

const COUNTS = `uniqExact(view_hash) AS views, uniqExact(visitor_hash) AS visitors, uniqExact(session_hash) AS sessions`

export async function trafficTrend(
  { store, scope }: ReportContext,
  filters: SessionFilters,
): Promise<Series<TrafficCounts>> {
  const buckets = bucketsOf(scope)
  const { sql, params } = inSessions(scope, filters)
  const rows = await store.rows<TrafficCounts & { bucket: number }>(
    `SELECT ${BUCKET} AS bucket, ${COUNTS} FROM records WHERE ${sql} AND ${IS_VIEW} GROUP BY bucket`,
    { ...params, starts: buckets.starts },
  )
  return toSeries(buckets, rows, { views: 0, visitors: 0, sessions: 0 })
}

export function trafficPages({ store, scope }: ReportContext, filters: SessionFilters): Promise<PageTraffic[]> {
  const { sql, params } = inSessions(scope, filters)
  return store.rows<PageTraffic>(
    `SELECT page, uniqExactIf(view_hash, ${IS_VIEW}) AS views, uniqExactIf(visitor_hash, ${IS_VIEW}) AS visitors,
       uniqExactIf(session_hash, ${IS_VIEW}) AS sessions,
       round(${VISIBLE_TIME} / uniqExactIf(view_hash, ${IS_HEARTBEAT})) AS visibleTime
     FROM records FINAL WHERE ${sql} AND (${IS_VIEW} OR ${IS_HEARTBEAT})
     GROUP BY page HAVING views > 0
     ORDER BY views DESC, page
     LIMIT ${ANALYTICS_ROWS_MAX}`,
    params,
  )
}
