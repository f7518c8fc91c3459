import type { FaultCounts, MonitoringReports } from '../../../protocol/reports/monitoring.js'
import { breakdownOf, seriesOf, totalsOf } from '../../query/ask.js'
import type { ReportsOf } from '../../query/report.js'
import { compared } from './figures.js'

type Reports = ReportsOf<MonitoringReports>

const TOP_ROWS = 8
const NO_FAULTS: FaultCounts = { jsErrors: 0, failedRequests: 0, failedResources: 0, whiteScreens: 0 }
const FAULTS = Object.keys(NO_FAULTS) as (keyof FaultCounts)[]
const HEALTH = ['watchedSessions', 'failedSessions'] as const

export const overviewTotals: Reports['overviewTotals'] = ({ store, scope }) =>
  compared(scope, async (period) => {
    const names = ['views', 'visitors', 'failedVisitors', ...HEALTH, ...FAULTS] as const
    const { watchedSessions, ...figures } = await totalsOf({ store, scope: period }, names)
    return { ...figures, sessions: watchedSessions }
  })

export const overviewTrend: Reports['overviewTrend'] = (context) =>
  seriesOf(context, { views: 0, visitors: 0, ...NO_FAULTS })

/** The pages on which most sessions met a failure. */
export const overviewPages: Reports['overviewPages'] = async (context) => {
  const rows = await breakdownOf(context, HEALTH, 'page', { by: ['failedSessions'], limit: TOP_ROWS })
  // A session that Sentry's SDKs report names no page.
  return rows
    .filter(({ value }) => value)
    .map(({ value, watchedSessions, failedSessions }) => ({
      page: value,
      sessions: watchedSessions,
      failedSessions,
    }))
}
