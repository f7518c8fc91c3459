import { z } from 'zod'
import { may, mayOpen } from '../../../protocol/access.js'
import { changesBetween } from '../../../protocol/changes.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { readEdit } from '../../platform/http/edits.js'
import { parse } from '../../platform/http/failures.js'
import { password, username } from './accountInput.js'
import { toAccount } from './accounts.js'
import { checkProjects, firstProjects, noSingular, projectList, role } from './grants.js'

const newAccount = z.object({ username, password, role, projects: firstProjects, ...noSingular })
const accountChange = z.object({ password, role, projects: projectList, ...noSingular }).partial()

type Named = { Params: { name: string } }

export function accountRoutes(host: FeatureHost): void {
  const { api, accounts, audit, projectOf } = host

  api.get('/accounts', described('listAccounts'), async () => ({ accounts: await accounts.list() }))

  api.post('/accounts', described('createAccount', { body: newAccount }), async (request) => {
    const given = parse(newAccount, request.body)
    await checkProjects(host, given.projects)
    const account = await accounts.create(given)
    await audit.add(request.caller.name, 'account.create', {
      subject: `${account.username} (${account.role})`,
      changes: changesBetween({}, { role: account.role, projects: account.projects }),
    })
    return toAccount(account)
  })

  api.patch<Named>('/accounts/:name', described('changeAccount', { edit: accountChange }), async (request) => {
    const { given, was } = readEdit(request.body)
    const change = parse(accountChange, given)
    await checkProjects(host, change.projects)
    const { value: account, changes } = await accounts.change(request.params.name, change, was)
    const action = changes.every(({ field }) => field === 'password') ? 'account.password' : 'account.change'
    await audit.add(request.caller.name, action, { subject: `${account.username} (${account.role})`, changes })
    return toAccount(account)
  })

  api.delete<Named>('/accounts/:name', described('deleteAccount'), async (request, reply) => {
    const { username: subject, role, projects } = await accounts.remove(request.params.name)
    await audit.add(request.caller.name, 'account.remove', { subject, changes: changesBetween({ role, projects }, {}) })
    return reply.code(204).send()
  })

  api.get('/projects/:id/usernames', described('listUsernames', { access: 'member' }), async (request) => {
    const { id } = await projectOf(request)
    const readers = (await accounts.list()).filter((account) => may(account, 'viewer') && mayOpen(account, id))
    return { usernames: readers.map(({ username }) => username) }
  })
}
