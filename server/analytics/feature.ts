import type { Feature } from '../feature.js'
import { analyticsReports } from '../reports/analytics/reports.js'
import { eventNameRoutes } from './eventNames.js'
import { funnelRoutes } from './funnels.js'

export const analyticsFeature: Feature = (host) => {
  host.addReports(analyticsReports(host.issues))
  eventNameRoutes(host)
  funnelRoutes(host)
}
