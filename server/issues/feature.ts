import type { Feature } from '../feature.js'
import { sourceMapRoutes } from '../sourcemaps/routes.js'
import { releaseComparison } from './releases.js'
import { issueRoutes } from './routes.js'

export const issuesFeature: Feature = async (host) => {
  const { app, issues } = host
  app.addHook('onClose', () => issues.maps.stop())
  issueRoutes(host, issues)
  host.addReports({ releaseComparison: releaseComparison(issues) })
  await sourceMapRoutes(host, issues.maps)
}
