import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { SessionState } from '../../../protocol/admin.js'
import { HOUR_MS, SECOND_MS } from '../../../protocol/limits.js'
import type { FeatureHost } from '../host.js'
import { HttpError, parse } from '../../platform/http/failures.js'
import { basePathOf } from '../../platform/http/links.js'
import { identify } from './access.js'
import { anyText, password, username } from './accountInput.js'
import { toAccount, type StampedAccount } from './accounts.js'
import { SESSION_COOKIE, SESSION_MS } from './credentials.js'
import { createThrottle } from './throttle.js'

const PUBLIC = { config: { access: 'public' } } as const
const signInBody = z.object({ username: anyText, password: anyText })
const setUpBody = z.object({ token: anyText, username, password })
const passwordBody = z.object({ current: anyText, password })

export function sessionRoutes(host: FeatureHost): void {
  const { api, accounts, audit, clock, every } = host
  const { sessions } = host.credentials
  const throttled = createThrottle(api)
  const cookiePath = basePathOf(host.settings) || '/'

  async function signIn(request: FastifyRequest, reply: FastifyReply, account: StampedAccount): Promise<SessionState> {
    const secret = await sessions.issue({
      username: account.username,
      stamp: account.stamp,
      expires: clock.now() + SESSION_MS,
    })
    reply.setCookie(SESSION_COOKIE, secret, {
      path: cookiePath,
      httpOnly: true,
      sameSite: 'lax',
      secure: request.protocol === 'https' || request.headers.origin?.startsWith('https:'),
      maxAge: SESSION_MS / SECOND_MS,
    })
    return { account: toAccount(account), needsSetup: false }
  }

  api.get('/session', PUBLIC, async (request): Promise<SessionState> => ({
    account: (await identify(request, host))?.account ?? null,
    needsSetup: (await accounts.list()).length === 0,
  }))

  api.post('/session', PUBLIC, async (request, reply) => {
    const given = parse(signInBody, request.body)
    const account = await throttled(request, given.username, () => accounts.verify(given.username, given.password))
    if (!account) throw new HttpError(401, 'wrong-password', 'The username or password is wrong.')
    return signIn(request, reply, account)
  })

  api.delete('/session', PUBLIC, async (request, reply) => {
    const secret = request.cookies[SESSION_COOKIE]
    if (secret && (await sessions.find(secret))) await sessions.revoke(secret)
    return reply.clearCookie(SESSION_COOKIE, { path: cookiePath }).code(204).send()
  })

  api.post('/session/setup', PUBLIC, async (request, reply) => {
    const { token, ...given } = parse(setUpBody, request.body)
    const account = await accounts.setUp(token, given)
    await audit.add(account.username, 'account.create', {
      subject: account.username,
      changes: [{ field: 'role', to: account.role }],
    })
    return signIn(request, reply, account)
  })

  api.post('/session/password', { config: { access: 'account' } }, async (request, reply) => {
    const given = parse(passwordBody, request.body)
    const { name } = request.caller
    if (!(await throttled(request, name, () => accounts.verify(name, given.current)))) {
      throw new HttpError(403, 'wrong-password', 'The current password is wrong.', { field: 'current' })
    }
    const { value: account, changes } = await accounts.change(name, { password: given.password })
    await audit.add(name, 'account.password', { subject: name, changes })
    return signIn(request, reply, account)
  })

  every(HOUR_MS, 'Clearing expired sessions', async () => {
    await sessions.revokeWhere(({ expires }) => expires <= clock.now())
  })
}
