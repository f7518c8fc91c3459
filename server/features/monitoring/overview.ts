import type { Audience, FaultCounts, MonitoringReports, OverviewTotals } from '../../../protocol/reports/monitoring.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import type { ReportsOf } from '../../query/report.js'
import { inScope, IS_VIEW } from '../../query/scope.js'
import { IS_FAULT } from '../../query/faults.js'
import { compared } from './figures.js'

type Reports = ReportsOf<MonitoringReports>

const TOP_ROWS = 8
const SESSION_HEALTH = 'uniqExact(session_hash) AS sessions, uniqExactIf(session_hash, failed) AS failedSessions'
const FAULT_COUNTS = `sumIf(occurrences, type = 'JS_ERROR') AS jsErrors,
  sumIf(occurrences, type = 'HTTP_LOG') AS failedRequests,
  sumIf(occurrences, type = 'RESOURCE_LOAD') AS failedResources,
  uniqExactIf(view_hash, type = 'WHITE_SCREEN') AS whiteScreens`
const NO_FAULTS: FaultCounts = { jsErrors: 0, failedRequests: 0, failedResources: 0, whiteScreens: 0 }

export const overviewTotals: Reports['overviewTotals'] = ({ store, scope }) =>
  compared(scope, async (period) => {
    const [[audience], [faults]] = await Promise.all([
      store.rows<Omit<OverviewTotals, keyof FaultCounts>>(
        `SELECT uniqExactIf(view_hash, NOT failed) AS views, uniqExactIf(visitor_hash, NOT failed) AS visitors,
           uniqExactIf(visitor_hash, failed) AS failedVisitors, ${SESSION_HEALTH}
         FROM records WHERE ${inScope(period)} AND (${IS_VIEW} OR ${IS_FAULT})`,
        period,
      ),
      store.rows<FaultCounts>(
        `SELECT ${FAULT_COUNTS} FROM records FINAL WHERE ${inScope(period)} AND ${IS_FAULT}`,
        period,
      ),
    ])
    return { ...audience!, ...faults! }
  })

export const overviewTrend: Reports['overviewTrend'] = async ({ store, scope }) => {
  const buckets = bucketsOf(scope)
  const params = { ...scope, starts: buckets.starts }
  const [audience, faults] = await Promise.all([
    // The two clients report one view seconds apart, perhaps either side of a bucket's edge. The first counts.
    store.rows<Audience & { bucket: number }>(
      `SELECT bucket, count() AS views, uniqExact(person) AS visitors
       FROM (
         SELECT min(${BUCKET}) AS bucket, any(visitor_hash) AS person
         FROM records WHERE ${inScope(scope)} AND ${IS_VIEW} GROUP BY view_hash
       )
       GROUP BY bucket`,
      params,
    ),
    store.rows<FaultCounts & { bucket: number }>(
      `SELECT ${BUCKET} AS bucket, ${FAULT_COUNTS}
       FROM records FINAL WHERE ${inScope(scope)} AND ${IS_FAULT} GROUP BY bucket`,
      params,
    ),
  ])
  const faultPoints = toSeries(buckets, faults, NO_FAULTS).points
  const { unit, points } = toSeries(buckets, audience, { views: 0, visitors: 0 })
  return { unit, points: points.map((point, index) => ({ ...point, ...faultPoints[index]! })) }
}

/** The pages on which most sessions met a failure. */
export const overviewPages: Reports['overviewPages'] = ({ store, scope }) =>
  store.rows(
    `SELECT page, ${SESSION_HEALTH}
     FROM records WHERE ${inScope(scope)} AND (${IS_VIEW} OR ${IS_FAULT})
     GROUP BY page HAVING failedSessions > 0
     ORDER BY failedSessions DESC, page
     LIMIT ${TOP_ROWS}`,
    scope,
  )
