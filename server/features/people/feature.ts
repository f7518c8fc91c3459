import { z } from 'zod'
import { HOUR_MS } from '../../../protocol/limits.js'
import { TIMELINE_VIEWS } from '../../../protocol/people.js'
import { readableBy } from '../admin/access.js'
import type { Feature } from '../host.js'
import { asUpkeep } from '../../platform/storage/caller.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { epochMs, optionalText } from '../../platform/http/typed.js'
import { allTime } from '../../query/range.js'
import { readScope, scopeQuery } from '../../query/scope.js'
import { createEraser, erasureBody } from './erase.js'
import { identify, personFields } from './identity.js'
import { findPeople } from './search.js'
import { timelineOf } from './timeline.js'
import { openTombstones } from './tombstones.js'

const searchQuery = z.object({ q: optionalText, timeOfDay: epochMs })
const timelineQuery = z.object({ ...personFields, at: epochMs, show: z.enum(TIMELINE_VIEWS).default('steps') })

export const peopleFeature: Feature = (host) => {
  const { api, store, clock, hooks, projectOf } = host
  const tombstones = openTombstones(host)
  const erase = createEraser(host, tombstones)
  hooks.screen.push(tombstones.spare)
  hooks.everErased.push(tombstones.everErased)
  host.every(HOUR_MS, 'Putting old erasures away', tombstones.sweep)

  api.get<{ Querystring: Record<string, string> }>(
    '/projects/:id/people',
    described('findPeople', { query: [...host.listScopeQuery, searchQuery] }),
    async (request) => {
      const search = parse(searchQuery, request.query)
      // Someone who is looked for by name is looked for in all that is stored.
      const query = { ...(search.q && { from: 0 }), ...request.query }
      const scope = await host.listScope(request, query)
      return { people: await findPeople(store, { scope, ...search }) }
    },
  )

  api.get(
    '/projects/:id/timeline',
    described('getTimeline', {
      query: [scopeQuery.omit({ from: true, to: true, tz: true, bots: true }), timelineQuery],
    }),
    async (request) => {
      const project = await projectOf(request)
      const scope = {
        ...allTime(project.id, clock.now()),
        filters: readScope(request.query, project, clock.now()).filters,
      }
      const query = parse(timelineQuery, request.query)
      return timelineOf(store, scope, await identify(store, project.id, query), query, readableBy(request.caller))
    },
  )

  api.post('/projects/:id/erasures', described('eraseRecords', { body: erasureBody }), async (request) => {
    const project = await projectOf(request)
    const body = parse(erasureBody, request.body)
    return asUpkeep(() => erase({ project, actor: request.caller.name, body }))
  })
}
