import { z } from 'zod'
import type { Project } from '../../protocol/admin.js'
import { CLOCK_AHEAD_MAX_MS, DAY_MS } from '../../protocol/limits.js'
import { DIMENSION_NAMES, type Dimension, type Filter } from '../../protocol/reports/dimensions.js'
import { isTimeZone } from '../../protocol/timeZones.js'
import { invalid, parse } from '../platform/http/failures.js'
import { because } from '../platform/http/reasons.js'
import { epochMs, optionalText, queryFlag } from '../platform/http/typed.js'
import { filtersParam, inSessions, recordFilters, respelled } from './filters.js'
import { IN_RANGE, withBots, type Scope } from './range.js'
import { ownHostsOf } from './referrers.js'

export const timeZone = optionalText.refine(
  (zone) => !zone || isTimeZone(zone),
  because('is not a time zone like Asia/Shanghai', { reason: 'notTimeZone' }),
)

export const scopeQuery = z.object({
  from: epochMs,
  to: epochMs,
  tz: timeZone,
  bots: queryFlag,
  filters: filtersParam,
  ...(Object.fromEntries(DIMENSION_NAMES.map((name) => [name, optionalText])) as Record<
    Dimension,
    typeof optionalText
  >),
})

/** Left open, a range takes in a record whose device's clock runs a moment ahead. */
export const liveEnd = (now: number): number => now + CLOCK_AHEAD_MAX_MS + 1

export function readScope(query: unknown, project: Project, now: number): Scope {
  const { tz = 'UTC', from: start, to: end, bots, filters, ...named } = parse(scopeQuery, query)
  const to = end ?? liveEnd(now)
  const from = start ?? (end ?? now) - DAY_MS
  if (from > to) throw invalid('from', 'must not be after "to"', { reason: 'timeOrder' })
  const short = DIMENSION_NAMES.flatMap((by): Filter[] => (named[by] ? [{ by, op: 'is', value: named[by] }] : []))
  const all = [...short.map(respelled), ...filters]
  return { project: project.id, from, to, tz, bots, filters: all, ownHosts: ownHostsOf(project.origins) }
}

/** The condition on `records` for a scope's filters alone. */
export function passesFilters(scope: Scope): string {
  return [...recordFilters(scope), ...inSessions(scope)].join(' AND ') || 'true'
}

/** The condition on `records` for a scope. */
export function inScope(scope: Scope): string {
  return `${withBots(scope, IN_RANGE)} AND ${passesFilters(scope)}`
}
