import { z } from 'zod'
import type { Project } from '../../protocol/admin.js'
import { CLOCK_AHEAD_MAX_MS, DAY_MS, HOUR_MS } from '../../protocol/limits.js'
import { PAGE_VIEW_POINT } from '../../protocol/points.js'
import { FILTER_NAMES, type FilterName } from '../../protocol/reports/scope.js'
import { isTimeZone } from '../../protocol/timeZones.js'
import { invalid, parse } from '../platform/http/failures.js'
import { because } from '../platform/http/reasons.js'
import { epochMs, optionalText, queryFlag } from '../platform/http/typed.js'

/** Which records a report is about. Spread it into a query's parameters, and put `inScope` in its WHERE. */
export type Scope = Partial<Record<FilterName, string>> & {
  project: string
  from: number
  to: number
  tz: string
  bots: boolean
}

const scopeQuery = z.object({
  from: epochMs,
  to: epochMs,
  tz: optionalText.refine(
    (zone) => !zone || isTimeZone(zone),
    because('is not a time zone like Asia/Shanghai', { reason: 'notTimeZone' }),
  ),
  bots: queryFlag,
  ...(Object.fromEntries(FILTER_NAMES.map((name) => [name, optionalText])) as Record<FilterName, typeof optionalText>),
})

export function readScope(query: unknown, project: Project, now: number): Scope {
  const { tz = 'UTC', from: start, to: end, ...rest } = parse(scopeQuery, query)
  // Left open, the range takes in a record whose device's clock runs a moment ahead.
  const to = end ?? now + CLOCK_AHEAD_MAX_MS + 1
  const from = start ?? (end ?? now) - DAY_MS
  if (from > to) throw invalid('from', 'must not be after "to"', { reason: 'timeOrder' })
  return { ...rest, project: project.id, from, to, tz }
}

/** The project and the time range. The hour is repeated because the table is sorted by it. */
export const IN_RANGE = `project = {project:String} AND time >= {from:Int64} AND time < {to:Int64}
  AND intDiv(time, ${HOUR_MS}) BETWEEN intDiv({from:Int64}, ${HOUR_MS}) AND intDiv({to:Int64}, ${HOUR_MS})`

/** The agent and the tracker each report a view, under the same key: count `uniqExact(view_hash)`. */
export const IS_VIEW = `(type = 'CUSTOMER_PV' OR (type = 'EVENT' AND name = '${PAGE_VIEW_POINT}'))`

/** The condition on `records` for a scope. Each filter is named after its column. */
export function inScope(scope: Scope): string {
  const filters = FILTER_NAMES.filter((name) => scope[name] !== undefined).map((name) => `${name} = {${name}:String}`)
  return [IN_RANGE, ...(scope.bots ? [] : ['NOT is_bot']), ...filters].join(' AND ')
}

/** The period of the same length that ends where this one begins. */
export function previousPeriod(scope: Scope): Scope {
  return { ...scope, from: 2 * scope.from - scope.to, to: scope.from }
}

const WINDOWS_MS = [HOUR_MS, DAY_MS, 7 * DAY_MS, Infinity]

/** A range in ever longer pieces from its end, for a search that can stop once it has the newest few. */
export function newestFirst({ from, to }: Pick<Scope, 'from' | 'to'>): Pick<Scope, 'from' | 'to'>[] {
  const edges = [to, ...WINDOWS_MS.map((length) => Math.max(from, to - length))]
  return WINDOWS_MS.map((_, i) => ({ from: edges[i + 1]!, to: edges[i]! })).filter((piece) => piece.from < piece.to)
}

/** One number for the values of several low-cardinality columns. Grouping by it is four times faster than by them. */
export function keyOf(columns: readonly string[]): string {
  return `cityHash64(${columns.map((column) => `cityHash64(${column})`).join(', ')})`
}
