import type { Grant, Role } from '../../../protocol/access.js'
import { changesBetween } from '../../../protocol/changes.js'
import { HttpError } from '../../platform/http/failures.js'
import type { SsoSettings } from '../../platform/settings.js'
import type { StampedAccount } from '../admin/accounts.js'
import type { Services } from '../host.js'
import { refusalOf, usernameOf, type Person } from './claims.js'
import { quoted, Refusal } from './refusal.js'

/** Someone whose account was deleted must not get access back, or more than they had, just by signing on again. */
const NO_ACCESS: Grant<Role> = { role: 'viewer', projects: [] }

/** The default projects that exist. Any other id would open whichever project is later given it. */
export async function defaultProjects({ projects, log }: Services, sso: SsoSettings): Promise<string[] | undefined> {
  if (!sso.projects) return undefined
  const known = (await projects.list()).map(({ id }) => id)
  const unknown = sso.projects.filter((id) => !known.includes(id))
  if (unknown.length) log('--oidc-projects names projects that do not exist', unknown.join(', '))
  return sso.projects.filter((id) => known.includes(id))
}

async function enrol(services: Services, sso: SsoSettings, person: Person): Promise<StampedAccount> {
  const { accounts, audit } = services
  const { identity } = person
  const username = usernameOf(person)
  const grant = (await accounts.wasRemoved(identity))
    ? NO_ACCESS
    : { role: sso.role, projects: await defaultProjects(services, sso) }
  try {
    const account = await accounts.createSignedOn({ username, ...grant }, identity)
    await audit.add(username, 'account.signOn', { subject: username, changes: changesBetween({}, { ...grant }) })
    return account
  } catch (error) {
    if (!(error instanceof HttpError && error.code === 'exists')) throw error
    // Their other tab may have made it a moment ago.
    const account = await accounts.findSignedOn(identity)
    if (account) return account
    throw new Refusal('name-taken', `${quoted(username)} is not the account of the subject ${quoted(identity.subject)}`)
  }
}

/** The account of someone whom the provider has vouched for, which is made on their first visit. */
export async function admit(services: Services, sso: SsoSettings, person: Person): Promise<StampedAccount> {
  const account = await services.accounts.findSignedOn(person.identity)
  const refusal = refusalOf(sso, person)
  if (!refusal) return account ?? enrol(services, sso, person)
  if (account) await services.credentials.sessions.revokeWhere(({ username }) => username === account.username)
  throw refusal
}
