import { z } from 'zod'
import { HOUR_MS } from '../../../protocol/limits.js'
import { HEARTBEAT_POINT } from '../../../protocol/points.js'
import { SESSION_FILTERS, SESSION_MARGIN_MS } from '../../../protocol/reports/analytics.js'
import type { SessionFilter, SessionFilters } from '../../../protocol/reports/analytics.js'
import { inScope, IS_VIEW, optionalText, type Scope } from '../scope.js'
import { inReach, type Fragment } from './reach.js'
import { channelSql, REFERRER_PARAMS, referrerSql } from './referrers.js'

export const sessionFilters = z.object(
  Object.fromEntries(SESSION_FILTERS.map((name) => [name, optionalText])) as Record<SessionFilter, typeof optionalText>,
)

export const IS_HEARTBEAT = `(type = 'EVENT' AND name = '${HEARTBEAT_POINT}')`

/** Any page can send any number, and one absurd heartbeat would ruin a mean. An hour fits in 22 bits. */
const HEARTBEAT = `bitShiftLeft(cityHash64(id), 22) + toUInt64(clamp(value, 0, ${HOUR_MS}))`

/** The sum of a group's heartbeats. Tagging each with its id drops resent ones at half the cost of FINAL. */
export const VISIBLE_TIME = `arraySum(beat -> beat % ${2 ** 22}, groupUniqArray(${HEARTBEAT}))`

/** What is taken from a session's first view, with the name that each gets. */
const FIRST_VIEW = {
  entry: 'page',
  fromHost: 'referrer_host',
  utmSource: 'utm_source',
  utmMedium: 'utm_medium',
  utmCampaign: 'utm_campaign',
  platform: 'platform',
  browser: 'browser',
  system: 'system',
}

/**
 * One row for each session that has a view in scope and passes the filters, with a column for each traffic dimension.
 * `viewCount` covers only what is in scope. The rest describes the whole session.
 */
export function sessionsOf(scope: Scope, filters: SessionFilters): Fragment {
  const reach = inReach(scope, scope.from - SESSION_MARGIN_MS, scope.to + SESSION_MARGIN_MS)
  const chosen = SESSION_FILTERS.filter((name) => filters[name] !== undefined)
  // With a state for each column, a month's sessions would not fit in memory. No UTF-8 text holds the byte FF.
  const packed = `concatWithSeparator('\\xff', ${Object.values(FIRST_VIEW).join(', ')})`
  const unpacked = Object.keys(FIRST_VIEW).map((name, index) => `firstView[${index + 1}] AS ${name}`)
  return {
    params: { ...reach.params, ...REFERRER_PARAMS, ...filters },
    sql: `
      SELECT * EXCEPT firstView, ${unpacked.join(', ')}, ${referrerSql('fromHost', 'browser')} AS referrer,
             ${channelSql('referrer', "concat(utmSource, utmMedium, utmCampaign) != ''")} AS channel
      FROM (
        SELECT session_hash AS sessionKey, any(visitor_hash) AS visitorKey,
               uniqExactIf(view_hash, ${inScope(scope)}) AS viewCount, min(view_hash) = max(view_hash) AS bounced,
               if(max(is_new), 'new', 'returning') AS audience,
               splitByChar('\\xff', argMin(${packed}, time)) AS firstView, argMax(page, time) AS exit
        FROM records WHERE ${reach.sql} AND ${IS_VIEW}
        GROUP BY sessionKey
      )
      WHERE ${['viewCount > 0', ...chosen.map((name) => `${name} = {${name}:String}`)].join(' AND ')}`,
  }
}

/** The same with `visible`, the sum of the heartbeats in scope, and `isTimed`, whether there were any. */
export function timedSessionsOf(scope: Scope, filters: SessionFilters): Fragment {
  const { sql, params } = sessionsOf(scope, filters)
  return {
    params,
    sql: `
      SELECT * FROM (${sql}) AS viewed LEFT JOIN (
        SELECT session_hash AS sessionKey, ${VISIBLE_TIME} AS visible, count() > 0 AS isTimed
        FROM records WHERE ${inScope(scope)} AND ${IS_HEARTBEAT} GROUP BY sessionKey
      ) AS timed USING sessionKey`,
  }
}

/** `inScope`, narrowed to the sessions that pass the filters. */
export function inSessions(scope: Scope, filters: SessionFilters): Fragment {
  if (SESSION_FILTERS.every((name) => filters[name] === undefined)) return { sql: inScope(scope), params: { ...scope } }
  const { sql, params } = sessionsOf(scope, filters)
  return { sql: `${inScope(scope)} AND session_hash IN (SELECT sessionKey FROM (${sql}))`, params }
}
