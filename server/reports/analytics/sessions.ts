import { z } from 'zod'
import { HOUR_MS } from '../../../protocol/limits.js'
import { HEARTBEAT_POINT } from '../../../protocol/points.js'
import { SESSION_FILTERS, SESSION_MARGIN_MS } from '../../../protocol/reports/analytics.js'
import type { SessionFilter, SessionFilters } from '../../../protocol/reports/analytics.js'
import { inScope, IS_VIEW, keyOf, optionalText, type Scope } from '../scope.js'
import { inReach, type Fragment } from './reach.js'
import { channelSql, REFERRER_PARAMS, referrerSql } from './referrers.js'

export const sessionFilters = z.object(
  Object.fromEntries(SESSION_FILTERS.map((name) => [name, optionalText])) as Record<SessionFilter, typeof optionalText>,
)

export const IS_HEARTBEAT = `(type = 'EVENT' AND name = '${HEARTBEAT_POINT}')`

/** The sum of a group's heartbeats, read with FINAL. Any page can send any number, and one absurd one would ruin a mean. */
export const VISIBLE_TIME = `sum(clamp(value, 0, ${HOUR_MS}))`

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

/**
 * One row of numbers for each session with a view in scope. `viewCount` covers only what is in scope, and the rest
 * the whole session. Text would cost far more for each of a month's sessions, so `describe` adds it after grouping.
 */
export function sessionsOf(scope: Scope): string {
  return `
    SELECT session_hash, any(visitor_hash) AS visitorKey, max(is_new) AS isNew,
           arrayUniq(groupArrayIf(view_hash, ${inScope(scope)})) AS viewCount, min(view_hash) = max(view_hash) AS bounced,
           argMin(${ARRIVAL_KEY}, time) AS arrivalKey, argMax(cityHash64(page), time) AS exitKey
    FROM ${viewsNear(scope).sql}
    GROUP BY session_hash HAVING viewCount > 0`
}

/** The same with `visible`, the sum of the heartbeats in scope, and `isTimed`, whether there were any. */
export function timedSessionsOf(scope: Scope): string {
  return `
    SELECT * FROM (${sessionsOf(scope)}) AS viewed LEFT JOIN (
      SELECT session_hash, ${VISIBLE_TIME} AS visible, count() > 0 AS isTimed
      FROM records FINAL WHERE ${inScope(scope)} AND ${IS_HEARTBEAT} GROUP BY session_hash
    ) AS timed USING session_hash`
}

/** Adds a column for each traffic dimension to rows with `arrivalKey`, `exitKey` and `isNew`, and applies the filters. */
export function describe(rows: string, scope: Scope, filters: SessionFilters): Fragment {
  const views = viewsNear(scope)
  const arrival = Object.entries(ARRIVAL).map(([name, column]) => `any(${column}) AS ${name}`)
  const chosen = SESSION_FILTERS.filter((name) => filters[name] !== undefined)
  return {
    params: { ...views.params, ...REFERRER_PARAMS, ...filters },
    sql: `
      SELECT *, if(isNew, 'new', 'returning') AS audience
      FROM (${rows}) AS keyed
      JOIN (
        SELECT *, deviceType AS platform, browserName AS browser, systemName AS system,
               ${referrerSql('fromHost', 'browserName')} AS referrer,
               ${channelSql('referrer', "concat(utmSource, utmMedium, utmCampaign) != ''")} AS channel
        FROM (SELECT ${ARRIVAL_KEY} AS arrivalKey, ${arrival.join(', ')} FROM ${views.sql} GROUP BY arrivalKey)
      ) AS arrivals USING arrivalKey
      JOIN (SELECT page AS exit, cityHash64(page) AS exitKey FROM ${views.sql} GROUP BY page) AS exits USING exitKey
      WHERE ${['true', ...chosen.map((name) => `${name} = {${name}:String}`)].join(' AND ')}`,
  }
}

/** `inScope`, narrowed to the sessions that pass the filters. */
export function inSessions(scope: Scope, filters: SessionFilters): Fragment {
  if (SESSION_FILTERS.every((name) => filters[name] === undefined)) return { sql: inScope(scope), params: { ...scope } }
  const { sql, params } = describe(sessionsOf(scope), scope, filters)
  return { sql: `${inScope(scope)} AND session_hash IN (SELECT session_hash FROM (${sql}))`, params }
}
