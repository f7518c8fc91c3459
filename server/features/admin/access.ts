import type { FastifyInstance, FastifyRequest } from 'fastify'
import { may, mayOpen, type Access, type Account, type ApiToken, type Grant } from '../../../protocol/access.js'
import { cleanProjectId } from '../../../protocol/projectId.js'
import type { Services } from '../host.js'
import { HttpError } from '../../platform/http/failures.js'
import { isOwnOrigin } from '../../platform/http/origins.js'
import { sameText } from '../../platform/secrets.js'
import { toAccount } from './accounts.js'
import { SESSION_COOKIE, type Issuer } from './credentials.js'

export interface Caller extends Grant {
  /** A username, or `token:NAME`. */
  name: string
  account?: Account
  tokenId?: string
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on every `/api/v1` route that is not public. */
    caller: Caller
  }
}

/** What each refusal says that the call needs. */
export const NEEDS: Record<Access, string> = {
  account: 'an account',
  viewer: 'the viewer role',
  member: 'the member role',
  upload: 'an upload token or the admin role',
  admin: 'the admin role',
  installation: 'the admin role for all projects',
  compliance: 'the compliance role',
  full: "the server's own WATCHPOST_API_TOKEN",
}

const PROJECT_ROUTE = /\/projects\/:id(\/|$)/
const SERVER_TOKEN = 'token:server'

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^bearer\s+(\S.*)$/i.exec(request.headers.authorization ?? '')?.[1]?.trim()
}

const isExpired = ({ expiresAt = Infinity }: ApiToken, now: number): boolean => expiresAt <= now
const isRead = (method: string): boolean => method === 'GET' || method === 'HEAD'

const callerOf = ({ id, name, role, projects }: ApiToken): Caller => ({
  name: `token:${name}`,
  tokenId: id,
  role,
  projects,
})

async function tokenHolder(bearer: string, { settings, credentials, clock }: Services): Promise<Caller | undefined> {
  const isOwn = [settings.apiToken, settings.localToken].some((own) => own && sameText(bearer, own))
  if (isOwn) return { name: SERVER_TOKEN, role: 'full' }
  const token = await credentials.tokens.find(bearer)
  if (!token) return undefined
  if (isExpired(token, clock.now())) {
    const when = new Date(token.expiresAt!).toISOString()
    throw new HttpError(401, 'unauthorized', `This token expired at ${when}. Ask an admin for a new one.`)
  }
  credentials.tokenUse.note(token.id)
  return callerOf(token)
}

export async function signedInAccount(request: FastifyRequest, services: Services): Promise<Account | undefined> {
  const { credentials, accounts, clock } = services
  const cookie = request.cookies[SESSION_COOKIE]
  const session = cookie && !bearerOf(request) && (await credentials.sessions.find(cookie))
  if (!session || session.expires <= clock.now()) return undefined
  let account = await accounts.find(session.username)
  // Another collector may have made the account, or changed its password, a moment ago.
  if (account?.stamp !== session.stamp) account = await accounts.find(session.username, 0)
  return account?.stamp === session.stamp ? toAccount(account) : undefined
}

async function identify(request: FastifyRequest, services: Services): Promise<Caller | undefined> {
  const bearer = bearerOf(request)
  if (bearer) return tokenHolder(bearer, services)
  const account = await signedInAccount(request, services)
  return account && { name: account.username, role: account.role, projects: account.projects, account }
}

export const issuerOf = ({ name, tokenId, account }: Caller): Issuer => ({ name, tokenId, since: account?.createdAt })

/** What the issuer of a link holds now, which is all that the link may still give. Someone deleted holds nothing. */
export async function presentGrant(services: Services, { name, tokenId, since }: Issuer): Promise<Grant | undefined> {
  const { accounts, credentials, clock } = services
  if (tokenId)
    return (await credentials.tokens.list()).find((each) => each.id === tokenId && !isExpired(each, clock.now()))
  if (name === SERVER_TOKEN) return { role: 'full' }
  const account = await accounts.find(name)
  return since === undefined || account?.createdAt === since ? account : undefined
}

/** SameSite cookies still come along from a sibling subdomain or another port, so the origin is checked as well. */
function isForged(request: FastifyRequest): boolean {
  const fromBrowser = 'origin' in request.headers || 'sec-fetch-site' in request.headers
  return fromBrowser && !isOwnOrigin(request)
}

/** A route that names no project could show any, so it is closed to all but the admins of all unless it says otherwise. */
export function accessOf(method: string, url: string, declared?: Access | 'public'): Access | 'public' {
  if (declared) return declared
  if (!PROJECT_ROUTE.test(url)) return 'installation'
  return isRead(method) ? 'viewer' : 'admin'
}

/** Closes every route of `api` to those without its access level, or without the project that it names. */
export function guardApi(api: FastifyInstance, services: Services): void {
  api.decorateRequest('caller')
  api.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' })
    if (!isRead(request.method) && isForged(request) && !bearerOf(request)) {
      throw new HttpError(403, 'cross-origin', 'Changes must come from the dashboard itself, or carry an API token.')
    }
    const { url = '', config } = request.routeOptions
    const access = accessOf(request.method, url, config.access)
    if (access === 'public') return
    const caller = await identify(request, services)
    if (!caller) throw new HttpError(401, 'unauthorized', 'Sign in, or send "Authorization: Bearer TOKEN".')
    if (!may(caller, access)) throw new HttpError(403, 'forbidden', `This needs ${NEEDS[access]}.`)
    // The answer is the same whether or not there is such a project.
    const project = PROJECT_ROUTE.test(url) && cleanProjectId((request.params as { id: string }).id)
    if (project !== false && !mayOpen(caller, project)) {
      throw new HttpError(403, 'no-project-access', `${caller.name} has no access to the project "${project}".`)
    }
    request.caller = caller
  })
}

/** The condition on `records` for what a caller may read. Console lines come from remote debug, which is for admins. */
export function readableBy(caller: Caller): string {
  return may(caller, 'admin') ? 'true' : "type != 'CONSOLE_LOG'"
}
