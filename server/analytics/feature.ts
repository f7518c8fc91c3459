import type { Feature } from '../feature.js'
import { ANALYTICS_REPORTS } from '../reports/analytics/reports.js'
import { eventNameRoutes } from './eventNames.js'
import { funnelRoutes } from './funnels.js'

export const analyticsFeature: Feature = (host) => {
  host.addReports(ANALYTICS_REPORTS)
  eventNameRoutes(host)
  funnelRoutes(host)
}
