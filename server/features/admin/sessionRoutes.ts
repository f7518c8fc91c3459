import { z } from 'zod'
import type { SessionState } from '../../../protocol/access.js'
import { HOUR_MS } from '../../../protocol/limits.js'
import type { FeatureHost } from '../host.js'
import { described } from '../../platform/http/described.js'
import { HttpError, parse } from '../../platform/http/failures.js'
import { signedInAccount } from './access.js'
import { anyText, password, username } from './accountInput.js'
import { needsSetup, noPassword } from './accounts.js'
import { SESSION_COOKIE } from './credentials.js'
import { cookiePathOf, signIn } from './signIn.js'
import { createThrottle } from './throttle.js'

const signInBody = z.object({ username: anyText, password: anyText })
const setUpBody = z.object({ token: anyText, username, password })
const passwordBody = z.object({ current: anyText, password })

export function sessionRoutes(host: FeatureHost): void {
  const { api, accounts, audit, clock, every } = host
  const { sessions } = host.credentials
  const { sso, publicUrl } = host.settings
  const throttled = createThrottle(api)

  api.get('/session', described('getSession', { access: 'public' }), async (request): Promise<SessionState> => ({
    account: (await signedInAccount(request, host)) ?? null,
    needsSetup: needsSetup(await accounts.list()),
    sso: sso && { name: sso.name, publicUrl },
  }))

  api.post('/session', described('signIn', { access: 'public', body: signInBody }), async (request, reply) => {
    const given = parse(signInBody, request.body)
    const account = await throttled(request, given.username, () => accounts.verify(given.username, given.password))
    if (!account) throw new HttpError(401, 'wrong-password', 'The username or password is wrong.')
    return signIn(host, reply, account)
  })

  api.delete('/session', described('signOut', { access: 'public' }), async (request, reply) => {
    // A browser sends the cookie of our path first. The last, at `/`, may be ours too, from before we had a path.
    const sent = (request.headers.cookie ?? '').split(';').flatMap((one) => api.parseCookie(one)[SESSION_COOKIE] ?? [])
    for (const secret of new Set([sent[0], sent.at(-1)])) {
      if (secret && (await sessions.find(secret))) await sessions.revoke(secret)
    }
    return reply
      .clearCookie(SESSION_COOKIE, { path: cookiePathOf(host) })
      .code(204)
      .send()
  })

  api.post(
    '/session/setup',
    described('createFirstAdmin', { access: 'public', body: setUpBody }),
    async (request, reply) => {
      const { token, ...given } = parse(setUpBody, request.body)
      const account = await accounts.setUp(token, given)
      await audit.add(account.username, 'account.create', {
        subject: account.username,
        changes: [{ field: 'role', to: account.role }],
      })
      return signIn(host, reply, account)
    },
  )

  api.post(
    '/session/password',
    described('changeOwnPassword', { access: 'account', body: passwordBody }),
    async (request, reply) => {
      const given = parse(passwordBody, request.body)
      const { name } = request.caller
      if (request.caller.account?.sso) throw noPassword(name)
      if (!(await throttled(request, name, () => accounts.verify(name, given.current)))) {
        throw new HttpError(403, 'wrong-password', 'The current password is wrong.', { field: 'current' })
      }
      const { value: account, changes } = await accounts.change(name, { password: given.password })
      await audit.add(name, 'account.password', { subject: name, changes })
      return signIn(host, reply, account)
    },
  )

  every(HOUR_MS, 'Clearing expired sessions', async () => {
    await sessions.revokeWhere(({ expires }) => expires <= clock.now())
  })
}
