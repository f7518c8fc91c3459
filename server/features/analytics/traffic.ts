import { z } from 'zod'
import { ANALYTICS_ROWS_MAX } from '../../../protocol/reports/analytics.js'
import type { PageTraffic, Traffic, TrafficCounts, TrafficFigures } from '../../../protocol/reports/analytics.js'
import { TRAFFIC_DIMENSIONS } from '../../../protocol/reports/dimensions.js'
import type { Series } from '../../../protocol/reports/scope.js'
import { optionalText, tidy } from '../../platform/http/typed.js'
import { breakdownOf, seriesOf, totalsAndBreakdownsOf, totalsOf } from '../../query/ask.js'
import { previousPeriod } from '../../query/range.js'
import { withParams, type ReportContext } from '../../query/report.js'

const NOTHING: TrafficFigures = { views: 0, visitors: 0, sessions: 0, newVisitors: 0, bounces: 0, visibleTime: null }
const FIGURES = Object.keys(NOTHING) as (keyof TrafficFigures)[]

const trafficQuery = z.object({
  breakdowns: optionalText
    .transform((list) => (list ? [...new Set(tidy(list).split(',').map(tidy))] : TRAFFIC_DIMENSIONS))
    .pipe(z.array(z.enum(TRAFFIC_DIMENSIONS)))
    .default(TRAFFIC_DIMENSIONS),
})

export const traffic = withParams(trafficQuery, async (context, query): Promise<Traffic> => {
  const [{ totals = NOTHING, breakdowns }, previous] = await Promise.all([
    totalsAndBreakdownsOf(context, FIGURES, query.breakdowns, {
      by: ['visitors', 'sessions'],
      limit: ANALYTICS_ROWS_MAX,
    }),
    totalsOf({ ...context, scope: previousPeriod(context.scope) }, FIGURES),
  ])
  return { totals, previous, breakdowns }
})

export function trafficTrend(context: ReportContext): Promise<Series<TrafficCounts>> {
  return seriesOf(context, { views: 0, visitors: 0, sessions: 0 })
}

export async function trafficPages(context: ReportContext): Promise<PageTraffic[]> {
  const rows = await breakdownOf(context, ['views', 'visitors', 'sessions', 'visibleTimeOfView'], 'page', {
    by: ['views'],
    limit: ANALYTICS_ROWS_MAX,
  })
  return rows.map(({ value, visibleTimeOfView, ...counts }) => ({
    page: value,
    ...counts,
    visibleTime: visibleTimeOfView,
  }))
}
