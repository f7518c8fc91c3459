import { readableBy } from '../admin/access.js'
import type { Feature } from '../host.js'
import { parse } from '../../platform/http/failures.js'
import { filterValues } from './filterValues.js'
import { listRecords, recordsQuery } from './list.js'
import { readScope } from '../../query/scope.js'

export const recordsFeature: Feature = ({ api, store, clock, projectOf, addReports }) => {
  addReports({ filterValues })

  api.get<{ Querystring: Record<string, string> }>('/projects/:id/records', async (request) => {
    // Unlike a report, the list shows all that was stored unless asked not to, with bots labelled.
    const scope = readScope({ bots: 'true', ...request.query }, await projectOf(request), clock.now())
    return listRecords(store, scope, parse(recordsQuery, request.query), readableBy(request.caller))
  })
}
