import { DASHBOARD_PROJECT_ID, DEFAULT_PROJECT_ID, SITE_PROJECT_ID } from '../../protocol/projectId.js'
import type { NewProject } from '../../protocol/admin.js'
import type { Store } from '../storage/store.js'
import type { Projects } from './projects.js'
import { newSecret } from './secrets.js'

const BUILT_IN: (NewProject & { id: string })[] = [
  { id: DEFAULT_PROJECT_ID, name: 'Default' },
  {
    id: SITE_PROJECT_ID,
    name: 'Website',
    replay: { mode: 'all' },
    settings: { privateRoutes: ['/honest/report', '/api/compliance/', '/api/file/'] },
  },
  { id: DASHBOARD_PROJECT_ID, name: 'Dashboard' },
]

/** Gives the installation's signing key. The start that makes the key also makes the built-in projects. */
export async function firstStart(store: Store, projects: Projects): Promise<string> {
  const installation = store.documents<string>('installation')
  const known = await installation.get('secret')
  if (known) return known
  for (const project of BUILT_IN) if (!(await projects.find(project.id))) await projects.create(project)
  return installation.update('secret', (current) => current ?? newSecret())
}
