import { FIRST_ADMIN, openAccounts } from './features/admin/accounts.js'
import { openAudit } from './features/admin/audit.js'
import { openCredentials } from './features/admin/credentials.js'
import { firstStart, unlessExists } from './features/admin/firstStart.js'
import { openProjects } from './features/admin/projects.js'
import type { Services } from './features/host.js'
import { createGate } from './ingest/gate.js'
import { noHooks } from './ingest/hooks.js'
import { startIngest } from './ingest/ingest.js'
import { openIssues } from './features/issues/issues.js'

/** Opens what the features share, making the built-in projects and the signing key on a first start. */
export async function startServices(base: Pick<Services, 'store' | 'clock' | 'settings' | 'log'>): Promise<Services> {
  const { store, clock, settings } = base
  const projects = openProjects(store, clock)
  const accounts = openAccounts(store, clock)
  const secret = await firstStart(store, projects)
  if (settings.adminPassword && !(await accounts.find(FIRST_ADMIN))) {
    await accounts
      .create({ username: FIRST_ADMIN, password: settings.adminPassword, role: 'admin' })
      .catch(unlessExists)
  }
  const hooks = noHooks()
  return {
    ...base,
    projects,
    accounts,
    hooks,
    credentials: openCredentials(store, clock),
    audit: openAudit(store, clock),
    issues: openIssues(store, clock),
    gate: createGate({ projects, clock, secret }),
    ingest: startIngest({ ...base, hooks }),
  }
}
