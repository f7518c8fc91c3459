import type { Feature } from '../feature.js'
import { sourceMapRoutes } from '../sourcemaps/routes.js'
import { releaseComparison } from './releases.js'
import { issueRoutes } from './routes.js'

export const issuesFeature: Feature = (host) => {
  const { app, issues } = host
  app.addHook('onClose', () => issues.maps.stop())
  issueRoutes(host, issues)
  host.addReports({ releaseComparison: releaseComparison(issues) })
  sourceMapRoutes(host, issues.maps)
}
