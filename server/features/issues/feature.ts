import { DAY_MS } from '../../../protocol/limits.js'
import type { Feature } from '../host.js'
import { sourceMapRoutes } from '../sourcemaps/routes.js'
import { forgetExpired } from './forget.js'
import { releaseComparison } from './releases.js'
import { issueRoutes } from './routes.js'

export const issuesFeature: Feature = (host) => {
  const { app, clock, issues, projects } = host
  app.addHook('onClose', () => issues.maps.stop())
  issueRoutes(host, issues)
  host.addReports({ releaseComparison: releaseComparison(issues) })
  sourceMapRoutes(host, issues.maps)
  host.every(DAY_MS, 'Forgetting expired issues', async () => {
    for (const { id } of await projects.list()) await issues.change(id, clock.now() - DAY_MS, forgetExpired)
  })
}
