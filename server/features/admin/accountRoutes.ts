import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { ApiToken } from '../../../protocol/admin.js'
import { changesBetween } from '../../../protocol/changes.js'
import type { FeatureHost } from '../host.js'
import { readEdit } from '../../platform/http/edits.js'
import { notFound, parse } from '../../platform/http/failures.js'
import { label } from '../../platform/http/typed.js'
import { password, role, username } from './accountInput.js'
import { toAccount } from './accounts.js'
import { TOKEN_PREFIX } from './credentials.js'

const ADMIN = { config: { access: 'admin' } } as const
const newAccount = z.object({ username, password, role })
const accountChange = z.object({ password, role }).partial()
const newToken = z.object({ name: label, role: role.default('viewer') })

type Named = { Params: { name: string } }

export function accountRoutes({ api, accounts, audit }: FeatureHost): void {
  api.get('/accounts', ADMIN, async () => ({ accounts: await accounts.list() }))

  api.post('/accounts', async (request) => {
    const account = await accounts.create(parse(newAccount, request.body))
    await audit.add(request.caller.name, 'account.create', {
      subject: `${account.username} (${account.role})`,
      changes: changesBetween({}, { role: account.role }),
    })
    return toAccount(account)
  })

  api.patch<Named>('/accounts/:name', async (request) => {
    const { given, was } = readEdit(request.body)
    const { value: account, changes } = await accounts.change(request.params.name, parse(accountChange, given), was)
    const action = changes.every(({ field }) => field === 'password') ? 'account.password' : 'account.change'
    await audit.add(request.caller.name, action, { subject: `${account.username} (${account.role})`, changes })
    return toAccount(account)
  })

  api.delete<Named>('/accounts/:name', async (request, reply) => {
    const { username: subject, role } = await accounts.remove(request.params.name)
    await audit.add(request.caller.name, 'account.remove', { subject, changes: changesBetween({ role }, {}) })
    return reply.code(204).send()
  })
}

export function tokenRoutes({ api, credentials: { tokens }, audit, clock }: FeatureHost): void {
  api.get('/tokens', ADMIN, async () => ({ tokens: (await tokens.list()).sort((a, b) => b.createdAt - a.createdAt) }))

  api.post('/tokens', async (request) => {
    const createdBy = request.caller.name
    const made: ApiToken = { ...parse(newToken, request.body), id: randomUUID(), createdAt: clock.now(), createdBy }
    const token = await tokens.issue(made, TOKEN_PREFIX)
    await audit.add(createdBy, 'token.create', {
      subject: `${made.name} (${made.role})`,
      changes: changesBetween({}, { role: made.role }),
    })
    return { ...made, token }
  })

  api.delete<{ Params: { tokenId: string } }>('/tokens/:tokenId', async (request, reply) => {
    const token = (await tokens.list()).find(({ id }) => id === request.params.tokenId)
    if (!token) throw notFound('such token')
    await tokens.revokeWhere(({ id }) => id === token.id)
    await audit.add(request.caller.name, 'token.remove', { subject: token.name })
    return reply.code(204).send()
  })
}
