import { z } from 'zod'
import { HOUR_MS } from '../../protocol/limits.js'
import { HEARTBEAT_POINT } from '../../protocol/points.js'
import { SESSION_FILTERS, SESSION_MARGIN_MS } from '../../protocol/reports/analytics.js'
import type { SessionFilter, SessionFilters } from '../../protocol/reports/analytics.js'
import { optionalText } from '../platform/http/typed.js'
import type { Params } from '../platform/storage/driver.js'
import { inScope, IS_VIEW, keyOf, type Scope } from './scope.js'
import { inReach, type Fragment } from './reach.js'
import { channelSql, REFERRER_PARAMS, referrerSql } from './referrers.js'

export const sessionFilters = z.object(
  Object.fromEntries(SESSION_FILTERS.map((name) => [name, optionalText])) as Record<SessionFilter, typeof optionalText>,
)

export const IS_HEARTBEAT = `(type = 'EVENT' AND name = '${HEARTBEAT_POINT}')`

/** The sum of a group's heartbeats, read with FINAL. Any page can send any number, and one absurd one would ruin a mean. */
export const VISIBLE_TIME = `sumIf(clamp(value, 0, ${HOUR_MS}), ${IS_HEARTBEAT})`

/** What is taken from a session's first view, with the name that each gets. */
const ARRIVAL = {
  entry: 'page',
  fromHost: 'referrer_host',
  utmSource: 'utm_source',
  utmMedium: 'utm_medium',
  utmCampaign: 'utm_campaign',
  deviceType: 'platform',
  browserName: 'browser',
  systemName: 'system',
}

const ARRIVAL_KEY = keyOf(Object.values(ARRIVAL))

function viewsNear(scope: Scope): Fragment {
  const { sql, params } = inReach(scope, scope.from - SESSION_MARGIN_MS, scope.to + SESSION_MARGIN_MS)
  return { sql: `records WHERE ${sql} AND ${IS_VIEW}`, params }
}

/** Each way in which a view in reach came about, by its `arrivalKey`, with a column for each of its dimensions. */
function arrivalsOf(scope: Scope): string {
  const arrival = Object.entries(ARRIVAL).map(([name, column]) => `any(${column}) AS ${name}`)
  return `
    SELECT *, deviceType AS platform, browserName AS browser, systemName AS system,
           ${referrerSql('fromHost', 'browserName')} AS referrer,
           ${channelSql('referrer', "concat(utmSource, utmMedium, utmCampaign) != ''")} AS channel
    FROM (SELECT ${ARRIVAL_KEY} AS arrivalKey, ${arrival.join(', ')} FROM ${viewsNear(scope).sql} GROUP BY arrivalKey)`
}

const ARRIVAL_OF_SESSION = `argMin(${ARRIVAL_KEY}, time)`
const EXIT_OF_SESSION = 'argMax(cityHash64(page), time)'
const audienceOf = (isNew: string): string => `if(${isNew}, 'new', 'returning')`

const paramsOf = (scope: Scope, filters: SessionFilters): Params => ({
  ...viewsNear(scope).params,
  ...REFERRER_PARAMS,
  ...filters,
})

const allEqual = (names: string[]): string =>
  ['true', ...names.map((name) => `${name} = {${name}:String}`)].join(' AND ')

const chosenOf = (filters: SessionFilters): SessionFilter[] =>
  SESSION_FILTERS.filter((name) => filters[name] !== undefined)

/**
 * One row of numbers for each session with a view in scope. `viewCount` and `visible`, the sum of its heartbeats, cover
 * only what is in scope, and the rest the whole session. `isTimed` says whether it had any heartbeats. Text would cost
 * far more for each of a month's sessions, so `describe` adds it after grouping.
 */
export function sessionsOf(scope: Scope): string {
  return `
    SELECT * FROM (
      SELECT session_hash, any(visitor_hash) AS visitorKey, max(is_new) AS isNew,
             arrayUniq(groupArrayIf(view_hash, ${inScope(scope)})) AS viewCount, min(view_hash) = max(view_hash) AS bounced,
             ${ARRIVAL_OF_SESSION} AS arrivalKey, ${EXIT_OF_SESSION} AS exitKey
      FROM ${viewsNear(scope).sql}
      GROUP BY session_hash HAVING viewCount > 0
    ) AS viewed LEFT JOIN (
      SELECT session_hash, ${VISIBLE_TIME} AS visible, count() > 0 AS isTimed
      FROM records FINAL WHERE ${inScope(scope)} AND ${IS_HEARTBEAT} GROUP BY session_hash
    ) AS timed USING session_hash`
}

/** Adds a column for each traffic dimension to rows with `arrivalKey`, `exitKey` and `isNew`, and applies the filters. */
export function describe(rows: string, scope: Scope, filters: SessionFilters): Fragment {
  return {
    params: paramsOf(scope, filters),
    sql: `
      SELECT *, ${audienceOf('isNew')} AS audience
      FROM (${rows}) AS keyed
      JOIN (${arrivalsOf(scope)}) AS arrivals USING arrivalKey
      JOIN (
        SELECT page AS exit, cityHash64(page) AS exitKey FROM ${viewsNear(scope).sql} GROUP BY page
      ) AS exits USING exitKey
      WHERE ${allEqual(chosenOf(filters))}`,
  }
}

/** `inScope`, narrowed to the sessions that pass the filters. It works out no more of a session than they ask about. */
export function inSessions(scope: Scope, filters: SessionFilters): Fragment {
  const chosen = chosenOf(filters)
  if (!chosen.length) return { sql: inScope(scope), params: { ...scope } }
  const onArrival = chosen.filter((name) => name !== 'exit' && name !== 'audience')
  const tests = [
    `max(${inScope(scope)})`,
    chosen.includes('exit') && `${EXIT_OF_SESSION} = cityHash64({exit:String})`,
    chosen.includes('audience') && `${audienceOf('max(is_new)')} = {audience:String}`,
    onArrival.length &&
      `${ARRIVAL_OF_SESSION} IN (SELECT arrivalKey FROM (${arrivalsOf(scope)}) WHERE ${allEqual(onArrival)})`,
  ]
  return {
    params: paramsOf(scope, filters),
    sql: `${inScope(scope)} AND session_hash IN (
      SELECT session_hash FROM ${viewsNear(scope).sql} GROUP BY session_hash HAVING ${tests.filter(Boolean).join(' AND ')})`,
  }
}
