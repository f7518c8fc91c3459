import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { z } from 'zod'
import { REPLAYS_PAGE_MAX } from '../../../protocol/replay.js'
import { readableBy } from '../admin/access.js'
import type { Feature } from '../host.js'
import { described } from '../../platform/http/described.js'
import { notFound, parse } from '../../platform/http/failures.js'
import { queryFlag, typedNumber, epochMs, optionalText } from '../../platform/http/typed.js'
import { replayDetail } from './detail.js'
import { replayEvents } from './events.js'
import { listReplays } from './list.js'
import { replayMoment } from './moment.js'

const zip = promisify(gzip)

const listQuery = z.object({
  limit: typedNumber(z.int().min(1).max(REPLAYS_PAGE_MAX).default(100)),
  session: optionalText,
  visitor: optionalText,
  user: optionalText,
  failed: queryFlag,
})

const momentQuery = z.object({
  session: optionalText.pipe(z.string('is required')),
  time: epochMs.pipe(z.number('is required')),
  view: optionalText,
})

interface ById {
  Params: { replayId: string }
}

export const replayFeature: Feature = ({ api, store, projectOf, listScope, listScopeQuery }) => {
  api.get<{ Querystring: Record<string, string> }>(
    '/projects/:id/replays',
    described('listReplays', { query: [...listScopeQuery, listQuery] }),
    async (request) => {
      // Like the record list, this shows all that was stored unless asked not to.
      const scope = await listScope(request, { bots: 'true', ...request.query })
      return { replays: await listReplays(store, scope, parse(listQuery, request.query)) }
    },
  )

  api.get<ById>('/projects/:id/replays/:replayId', described('getReplay'), async (request) => {
    const { replayId } = request.params
    const detail = await replayDetail(store, (await projectOf(request)).id, replayId, readableBy(request.caller))
    if (!detail) throw notFound(`replay "${replayId}"`)
    return detail
  })

  api.get<ById>('/projects/:id/replays/:replayId/events', described('getReplayEvents'), async (request, reply) => {
    const { replayId } = request.params
    const found = await replayEvents(store, (await projectOf(request)).id, replayId)
    if (!found) throw notFound(`replay "${replayId}"`)
    if (!/\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) return found
    const body = await zip(JSON.stringify(found))
    return reply.type('application/json; charset=utf-8').header('content-encoding', 'gzip').send(body)
  })

  api.get('/projects/:id/replay-moment', described('findReplayMoment', { query: momentQuery }), async (request) =>
    replayMoment(store, await projectOf(request), parse(momentQuery, request.query)),
  )
}
