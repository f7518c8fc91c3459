import type { AnalyticsReports } from '../../../protocol/reports/analytics.js'
import { withParams, type ReportsOf } from '../define.js'
import { eventCatalogue } from './catalogue.js'
import { breakdownQuery, eventBreakdown, eventFields, eventTrend, pointQuery } from './events.js'
import { funnel, funnelQuery } from './funnel.js'
import { liveVisitors } from './live.js'
import { retention, retentionQuery } from './retention.js'
import { sessionFilters } from './sessions.js'
import { traffic } from './traffic.js'
import { trafficPages, trafficTrend } from './views.js'

export const ANALYTICS_REPORTS: ReportsOf<AnalyticsReports> = {
  traffic: withParams(sessionFilters, traffic),
  trafficTrend: withParams(sessionFilters, trafficTrend),
  trafficPages: withParams(sessionFilters, trafficPages),
  liveVisitors: withParams(sessionFilters, liveVisitors),
  eventCatalogue,
  eventTrend: withParams(pointQuery, eventTrend),
  eventFields: withParams(pointQuery, eventFields),
  eventBreakdown: withParams(breakdownQuery, eventBreakdown),
  funnel: withParams(funnelQuery, funnel),
  retention: withParams(retentionQuery, retention),
}
