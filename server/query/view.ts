/** The choices of the dashboard's top bar, for those who make them elsewhere: a command, or a coding agent. */
import { z } from 'zod'
import { LABEL_MAX } from '../../protocol/limits.js'
import { boundsOf, RANGE_PRESETS } from '../../protocol/ranges.js'
import { fromWallClock } from '../../protocol/timeZones.js'
import { invalid, parse } from '../platform/http/failures.js'
import { epochMs, tidy, typedChoice } from '../platform/http/typed.js'
import { filtersParam } from './filters.js'
import type { Scope } from './range.js'
import { liveEnd, timeZone } from './scope.js'

export type View = Pick<Scope, 'project' | 'from' | 'to' | 'tz' | 'bots' | 'filters'>

const moment = z.union([z.number(), z.string().max(LABEL_MAX)]).optional()

const choices = z.object({
  range: typedChoice(RANGE_PRESETS).optional(),
  from: moment,
  to: moment,
  tz: timeZone,
  bots: z.boolean().default(false),
  filters: filtersParam,
})

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/

/** Epoch ms, or a date and time, which is in the zone unless it has an offset. */
function timeOf(field: string, given: string | number | undefined, tz: string): number | undefined {
  if (given === undefined) return undefined
  const [, date, time = '00:00', offset] = ISO_TIME.exec(tidy(String(given)).toUpperCase()) ?? []
  const value = !date ? given : offset ? Date.parse(`${date}T${time}${offset}`) : fromWallClock(`${date}T${time}`, tz)
  const { data } = epochMs.safeParse(value)
  if (data !== undefined) return data
  throw invalid(field, 'must be a time like 2026-03-01T14:00, or epoch milliseconds', { reason: 'wrongForm' })
}

/** By default the last 24 hours without bots, as on the dashboard. */
export function readView(project: string, given: unknown, now: number): View {
  const { range, tz = 'UTC', bots, filters, ...times } = parse(choices, given)
  const [start, end] = [timeOf('from', times.from, tz), timeOf('to', times.to, tz)]
  if (range && (start ?? end) !== undefined)
    throw invalid('range', 'cannot go with "from" or "to"', { reason: 'wrongForm' })
  const { from, to } = boundsOf(range ?? '24h', tz, end ?? now)
  const isLive = end === undefined && to === now
  return { project, from: start ?? from, to: isLive ? liveEnd(now) : to, tz, bots, filters }
}

/** The query that gives this view, to the API and to a screen alike. */
export function viewParams({ project, from, to, tz, bots, filters }: View): Record<string, string> {
  const json = filters.length > 0 && { filters: JSON.stringify(filters) }
  return { project, from: String(from), to: String(to), tz, bots: bots ? '1' : '0', ...json }
}
