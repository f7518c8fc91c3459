import { INTEGRITY_ROUTE, PRIVATE_URL_PREFIXES } from '../../../protocol/misconduct.js'
import { SITE_PROJECT_ID } from '../../../protocol/projectId.js'
import * as monitor from '../../../sdk/entries/index.js'
import * as tracker from '../../../tracker/entries/index.js'
import { BASE_PATH } from '../routing/base.js'

/** Nobody signs in, so everyone shares this. Reports know it for a placeholder, and count people by visitor key. */
const PLACEHOLDER_USER = { userId: 'visitor', nickname: '官网访客' }

export function startClients(): void {
  const options = {
    project: SITE_PROJECT_ID,
    collector: location.origin + BASE_PATH,
    storageScope: BASE_PATH,
    env: 'production',
    user: PLACEHOLDER_USER,
    privateRoutes: [...PRIVATE_URL_PREFIXES],
    sealedRoutes: [INTEGRITY_ROUTE],
  }
  monitor.init(options)
  // Views are reported by the page, which alone knows when its title is ready.
  tracker.init({ ...options, projectName: '禾原食品官网', autoViews: false })
}
