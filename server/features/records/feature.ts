import { readableBy } from '../admin/access.js'
import type { Feature } from '../host.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { listRecords, recordsQuery } from './list.js'

export const recordsFeature: Feature = ({ api, store, listScope, listScopeQuery }) => {
  api.get<{ Querystring: Record<string, string> }>(
    '/projects/:id/records',
    described('listRecords', { query: [...listScopeQuery, recordsQuery] }),
    async (request) => {
      // Unlike a report, the list shows all that was stored unless asked not to, with bots labelled.
      const scope = await listScope(request, { bots: 'true', ...request.query })
      const query = parse(recordsQuery, request.query)
      // Whoever lists records by a field means the events that have it, unless they ask for records that are none.
      const ownFieldsOnly = !scope.only && !query.failed && (query.type?.includes('EVENT') ?? true)
      return listRecords(store, { ...scope, ownFieldsOnly }, query, readableBy(request.caller))
    },
  )
}
