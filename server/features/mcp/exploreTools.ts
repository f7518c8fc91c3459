import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { z } from 'zod'
import type { CatalogueEntry } from '../../../protocol/reports/analytics.js'
import { FIELD_OFFERS, GROUP_BY_MAX, GROUPS_MAX, offerOf, OFFERS } from '../../../protocol/reports/explore.js'
import type { Answer, FilterChoice, Offer } from '../../../protocol/reports/explore.js'
import type { HttpEndpoint } from '../../../protocol/reports/monitoring.js'
import { BUCKET_UNITS } from '../../../protocol/reports/scope.js'
import { parse } from '../../platform/http/failures.js'
import { eventId, typedChoice, typedNumber } from '../../platform/http/typed.js'
import { readView, viewParams } from '../../query/view.js'
import { exploreQuery } from '../explore/question.js'
import { markedLists } from './replies.js'
import { isoTime, periodOf, READ_ONLY, VIEW, type Asker } from './tool.js'

const EXAMPLES_SHOWN = 5
const GROUPS_DEFAULT = 20

const measureEntry = (name: string, { label, unit, takes, needs }: Offer): object => ({
  name,
  label: label.en,
  unit,
  [needs ? 'needs' : 'takes']: takes,
})

const MEASURES = [
  ...Object.entries(OFFERS).map(([name, offer]) => measureEntry(name, offer)),
  ...Object.entries(FIELD_OFFERS).map(([name, offer]) => measureEntry(`${name}:FIELD`, offer)),
]

const optionArguments = z.strictObject({
  ...VIEW,
  dimension: z.string().optional().describe('Give only the values of this dimension, and more of them.'),
  q: z.string().optional().describe('With dimension: only values that hold this text.'),
})

const question = z.strictObject({
  ...VIEW,
  measure: z.string().describe('Like views, visitors, sessions, events, errors, failureRate, LCP.p75 or sum:FIELD.'),
  event: eventId.optional().describe('For a measure that takes an event.'),
  endpoint: z.string().optional().describe('For a measure that takes one, like "GET /orders/:id".'),
  issue: z.string().optional().describe('For a measure that takes an issue id.'),
  groupBy: z.array(z.string()).max(GROUP_BY_MAX).optional().describe('Dimensions, or "event" or "endpoint".'),
  interval: typedChoice([...BUCKET_UNITS, 'auto'])
    .optional()
    .describe('Gives each group a row for every such stretch.'),
  compare: z.boolean().optional().describe('Also gives the period of the same length before.'),
  limit: typedNumber(z.int().min(1).max(GROUPS_MAX)).default(GROUPS_DEFAULT).describe('Further groups are one row.'),
})

export function addExploreTools(server: McpServer, { get, now }: Asker): void {
  server.registerTool(
    'list_explore_options',
    {
      title: 'List what can be asked',
      description:
        "The measures that explore knows, and the project's events, endpoints and dimensions (tags and event fields too) with their commonest values.",
      inputSchema: optionArguments,
      annotations: READ_ONLY,
    },
    async (asked) => {
      const { project, dimension, q } = asked
      const view = readView(project, asked, now)
      const report = <Reply>(name: string, query = {}): Promise<Reply> =>
        get(['projects', project, 'reports', name], { ...viewParams(view), ...query })
      const choices = await report<Record<string, FilterChoice[]>>('filterValues', { by: dimension, q })
      const dimensions = Object.entries(choices).map(([name, all]) => ({ name, values: all.map(({ value }) => value) }))
      if (dimension) return markedLists('The commonest come first.', periodOf(view), { values: dimensions[0]!.values })
      const [events, endpoints] = await Promise.all([
        report<CatalogueEntry[]>('eventCatalogue'),
        report<HttpEndpoint[]>('httpEndpoints', { order: 'requests' }),
      ])
      return markedLists(
        'A dimension can be a filter or a groupBy. In a measure, FIELD is the name of a "field:" dimension that holds numbers.',
        { ...periodOf(view), measures: MEASURES },
        {
          dimensions: dimensions.map(({ name, values }) => ({ name, commonest: values.slice(0, EXAMPLES_SHOWN) })),
          events: events.map(({ pointId, name, count }) => ({ event: pointId, name: name || undefined, count })),
          endpoints: endpoints.map(({ endpoint }) => endpoint),
        },
      )
    },
  )

  server.registerTool(
    'explore',
    {
      title: 'Ask for a figure',
      description:
        'One measure of traffic, events, failures, requests or speed, as the Explore screen gives it: filtered, by up to two dimensions, and over time.',
      inputSchema: question,
      annotations: READ_ONLY,
    },
    async (asked) => {
      const view = readView(asked.project, asked, now)
      const { groupBy, ...query } = parse(exploreQuery, { ...asked, compare: String(asked.compare ?? false) })
      const {
        rows,
        unit: interval,
        ...totals
      } = await get<Answer>(['projects', asked.project, 'reports', 'explore'], {
        ...viewParams(view),
        ...query,
        groupBy: JSON.stringify(groupBy),
      })
      return markedLists(
        'A share is from 0 to 1, and an empty key means "not set". People and rates do not add up from the rows to the total.',
        { ...periodOf(view), measure: query.measure, unit: offerOf(query.measure).unit, groupBy, interval, ...totals },
        { rows: rows.map(({ time, ...row }) => ({ ...row, time: time === undefined ? time : isoTime(time) })) },
      )
    },
  )
}
