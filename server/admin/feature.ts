import type { Feature } from '../feature.js'
import { accountRoutes, tokenRoutes } from './accountRoutes.js'
import { projectRoutes } from './projectRoutes.js'
import { sessionRoutes } from './sessionRoutes.js'

const AUDIT_PAGE = 1000

export const adminFeature: Feature = (host) => {
  sessionRoutes(host)
  accountRoutes(host)
  tokenRoutes(host)
  projectRoutes(host)
  host.api.get('/audit', { config: { access: 'admin' } }, async () => ({
    entries: (await host.audit.list()).slice(0, AUDIT_PAGE),
  }))
}
