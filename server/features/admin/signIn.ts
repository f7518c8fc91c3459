import type { FastifyReply } from 'fastify'
import type { SessionState } from '../../../protocol/access.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { basePathOf, originOf, publicAddress } from '../../platform/http/links.js'
import type { Services } from '../host.js'
import { toAccount, type StampedAccount } from './accounts.js'
import { SESSION_COOKIE, SESSION_MS, SSO_SESSION_MS } from './credentials.js'

export const cookiePathOf = ({ settings }: Services): string => basePathOf(settings) || '/'

/** Starts a session for an account whose owner has proved who they are. */
export async function signIn(services: Services, reply: FastifyReply, account: StampedAccount): Promise<SessionState> {
  const { request } = reply
  const lifetime = account.sso ? SSO_SESSION_MS : SESSION_MS
  // The way back from a provider has no Origin header, and always leads to the public address.
  const address = account.sso ? publicAddress(services.settings, request) : originOf(request)
  const secret = await services.credentials.sessions.issue({
    username: account.username,
    stamp: account.stamp,
    expires: services.clock.now() + lifetime,
  })
  reply.setCookie(SESSION_COOKIE, secret, {
    path: cookiePathOf(services),
    httpOnly: true,
    sameSite: 'lax',
    secure: request.protocol === 'https' || /^https:/i.test(address),
    maxAge: lifetime / SECOND_MS,
  })
  return { account: toAccount(account), needsSetup: false }
}
