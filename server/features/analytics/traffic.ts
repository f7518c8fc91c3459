import { ANALYTICS_ROWS_MAX, TRAFFIC_DIMENSIONS } from '../../../protocol/reports/analytics.js'
import type { SessionFilters, Traffic, TrafficFigures } from '../../../protocol/reports/analytics.js'
import type { ReportContext } from '../../query/report.js'
import { previousPeriod, type Scope } from '../../query/scope.js'
import type { Fragment } from '../../query/reach.js'
import { describe, sessionsOf } from '../../query/sessions.js'

const FIGURES = `sum(viewTotal) AS views, uniqExactArray(people) AS visitors, sum(sessionTotal) AS sessions,
  uniqExactArrayIf(people, isNew) AS newVisitors, sum(bounceTotal) AS bounces,
  round(sum(visibleTotal) / sum(timedTotal)) AS visibleTime`

const NOTHING: TrafficFigures = { views: 0, visitors: 0, sessions: 0, newVisitors: 0, bounces: 0, visibleTime: null }

/** Sessions that are alike in every dimension, added up. */
function groupsOf(scope: Scope, filters: SessionFilters): Fragment {
  const groups = `
    SELECT arrivalKey, exitKey, isNew, sum(viewCount) AS viewTotal, count() AS sessionTotal, countIf(bounced) AS bounceTotal,
           sum(visible) AS visibleTotal, countIf(isTimed) AS timedTotal, groupArray(visitorKey) AS people
    FROM (${sessionsOf(scope)}) GROUP BY arrivalKey, exitKey, isNew`
  return describe(groups, scope, filters)
}

/** The totals and every breakdown come from one pass, since finding the sessions is most of the work. */
export async function traffic({ store, scope }: ReportContext, filters: SessionFilters): Promise<Traffic> {
  const current = groupsOf(scope, filters)
  const before = groupsOf(previousPeriod(scope), filters)
  const [rows, [previous = NOTHING]] = await Promise.all([
    store.rows<TrafficFigures & { place: number; value: string }>(
      `SELECT place, value, ${FIGURES} FROM (${current.sql})
       ARRAY JOIN range(${TRAFFIC_DIMENSIONS.length + 1}) AS place, ['all', ${TRAFFIC_DIMENSIONS.join(', ')}] AS value
       WHERE value != ''
       GROUP BY place, value
       ORDER BY visitors DESC, sessions DESC, value
       LIMIT ${ANALYTICS_ROWS_MAX} BY place`,
      current.params,
    ),
    store.rows<TrafficFigures>(`SELECT ${FIGURES} FROM (${before.sql})`, before.params),
  ])
  const at = (wanted: number): Traffic['breakdowns']['entry'] =>
    rows.filter(({ place }) => place === wanted).map(({ place, ...row }) => row)
  const [totals = NOTHING] = at(0).map(({ value, ...figures }) => figures)
  const breakdowns = Object.fromEntries(TRAFFIC_DIMENSIONS.map((name, index) => [name, at(index + 1)]))
  return { totals, previous, breakdowns: breakdowns as Traffic['breakdowns'] }
}
