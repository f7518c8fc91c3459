import { INTEGRITY_ROUTE, PRIVATE_URL_PREFIXES } from '../../protocol/compliance.js'
import { DASHBOARD_PROJECT_ID, DEFAULT_PROJECT_ID, SITE_PROJECT_ID } from '../../protocol/projectId.js'
import type { NewProject } from '../../protocol/admin.js'
import { HttpError } from '../http/failures.js'
import type { Store } from '../storage/store.js'
import type { Projects } from './projects.js'
import { newSecret } from './secrets.js'

const BUILT_IN: (NewProject & { id: string })[] = [
  { id: DEFAULT_PROJECT_ID, name: 'Default' },
  {
    id: SITE_PROJECT_ID,
    name: 'Website',
    replay: { mode: 'all' },
    settings: { privateRoutes: [INTEGRITY_ROUTE, ...PRIVATE_URL_PREFIXES] },
  },
  { id: DASHBOARD_PROJECT_ID, name: 'Dashboard' },
]

/** Another collector, starting side by side, may have made the same thing a moment ago. */
export function unlessExists(error: unknown): void {
  if (!(error instanceof HttpError && error.code === 'exists')) throw error
}

/** Gives the installation's signing key. The start that makes the key also makes the built-in projects. */
export async function firstStart(store: Store, projects: Projects): Promise<string> {
  const installation = store.documents<string>('installation')
  const known = await installation.get('secret')
  if (known) return known
  for (const project of BUILT_IN) await projects.create(project).catch(unlessExists)
  return installation.update('secret', (current) => current ?? newSecret())
}
