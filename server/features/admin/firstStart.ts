import { INTEGRITY_ROUTE, PRIVATE_URL_PREFIXES } from '../../../protocol/misconduct.js'
import { SITE_PROJECT_ID } from '../../../protocol/projectId.js'
import { BUILT_IN_NAMES, type ProjectChange } from '../../../protocol/admin.js'
import { HttpError } from '../../platform/http/failures.js'
import type { Store } from '../../platform/storage/store.js'
import type { Projects } from './projects.js'
import { newSecret } from '../../platform/secrets.js'

const SITE_SETTINGS: ProjectChange = {
  replay: { mode: 'all' },
  settings: { privateRoutes: [INTEGRITY_ROUTE, ...PRIVATE_URL_PREFIXES] },
}

/** Another collector, starting side by side, may have made the same thing a moment ago. */
export function unlessExists(error: unknown): void {
  if (!(error instanceof HttpError && error.code === 'exists')) throw error
}

/** Gives the installation's signing key. The start that makes the key also makes the built-in projects. */
export async function firstStart(store: Store, projects: Projects): Promise<string> {
  const installation = store.documents<string>('installation')
  const known = await installation.get('secret')
  if (known) return known
  for (const [id, name] of Object.entries(BUILT_IN_NAMES))
    await projects.create({ id, name, ...(id === SITE_PROJECT_ID && SITE_SETTINGS) }).catch(unlessExists)
  return installation.update('secret', (current) => current ?? newSecret())
}
