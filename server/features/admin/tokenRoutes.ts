import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { ApiToken, ListedToken } from '../../../protocol/access.js'
import { changesBetween } from '../../../protocol/changes.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { described } from '../../platform/http/described.js'
import { invalid, notFound, parse } from '../../platform/http/failures.js'
import { epochMs, label } from '../../platform/http/typed.js'
import type { FeatureHost } from '../host.js'
import { TOKEN_PREFIX } from './credentials.js'
import { checkProjects, firstProjects, noSingular, tokenRole } from './grants.js'

const newToken = z.object({
  name: label,
  role: tokenRole.prefault('viewer'),
  projects: firstProjects,
  ...noSingular,
  expiresAt: epochMs.nullish().transform((time) => time ?? undefined),
})

export function tokenRoutes(host: FeatureHost): void {
  const { api, audit, clock, log } = host
  const { tokens, tokenUse } = host.credentials

  api.get('/tokens', described('listTokens'), async (): Promise<{ tokens: ListedToken[] }> => {
    const uses = await tokenUse.latest()
    const all = (await tokens.list()).sort((a, b) => b.createdAt - a.createdAt)
    return { tokens: all.map((token) => ({ ...token, lastUsedAt: uses.get(token.id) ?? null })) }
  })

  api.post('/tokens', described('createToken', { body: newToken }), async (request) => {
    const { name, ...terms } = parse(newToken, request.body)
    if (terms.expiresAt !== undefined && terms.expiresAt <= clock.now()) {
      throw invalid('expiresAt', 'must be a time to come, in milliseconds since 1970', { reason: 'notFuture' })
    }
    await checkProjects(host, terms.projects)
    const createdBy = request.caller.name
    const made: ApiToken = { name, ...terms, id: randomUUID(), createdAt: clock.now(), createdBy }
    const token = await tokens.issue(made, TOKEN_PREFIX)
    await audit.add(createdBy, 'token.create', {
      subject: `${name} (${made.role})`,
      changes: changesBetween({}, terms),
    })
    return { ...made, token }
  })

  api.delete<{ Params: { tokenId: string } }>('/tokens/:tokenId', described('revokeToken'), async (request, reply) => {
    const token = (await tokens.list()).find(({ id }) => id === request.params.tokenId)
    if (!token) throw notFound('such token')
    await tokens.revokeWhere(({ id }) => id === token.id)
    await audit.add(request.caller.name, 'token.remove', { subject: token.name })
    await tokenUse.forget(token.id)
    return reply.code(204).send()
  })

  const STORING = "Storing the tokens' last use"
  host.every(MINUTE_MS, STORING, tokenUse.flush)
  host.app.addHook('onClose', () => tokenUse.flush().catch((error: unknown) => log(`${STORING} failed`, error)))
}
