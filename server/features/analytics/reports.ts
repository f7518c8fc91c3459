import type { AnalyticsReports } from '../../../protocol/reports/analytics.js'
import type { Issues } from '../issues/issues.js'
import { withParams, type ReportsOf } from '../../query/report.js'
import { eventCatalogue } from './catalogue.js'
import { breakdownQuery, eventBreakdown, eventFields, eventTrend, pointQuery } from './events.js'
import { funnel, funnelQuery } from './funnel.js'
import { liveVisitors } from './live.js'
import { firstView, retention, retentionQuery } from './retention.js'
import { sessionFilters } from '../../query/sessions.js'
import { traffic } from './traffic.js'
import { trafficPages, trafficTrend } from './views.js'

export function analyticsReports(issues: Issues): ReportsOf<AnalyticsReports> {
  return {
    traffic: withParams(sessionFilters, traffic),
    trafficTrend: withParams(sessionFilters, trafficTrend),
    trafficPages: withParams(sessionFilters, trafficPages),
    liveVisitors: withParams(sessionFilters, liveVisitors),
    eventCatalogue,
    eventTrend: withParams(pointQuery, eventTrend),
    eventFields: withParams(pointQuery, eventFields),
    eventBreakdown: withParams(breakdownQuery, eventBreakdown),
    funnel: withParams(funnelQuery, (context, plan) => funnel(context, issues, plan)),
    retention: withParams(retentionQuery, retention),
    firstView,
  }
}
