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

/** Any page can send any number, and one absurd heartbeat would ruin a mean. */
export const HEARTBEAT_TIME = `clamp(value, 0, ${HOUR_MS})`

/** Grouping by 64-bit hashes takes half the time and memory of grouping by the keys themselves. */
export const SESSION_KEY = 'cityHash64(session)'
export const VISITOR_KEY = 'cityHash64(visitor)'
export const VIEW_KEY = 'cityHash64(page_key)'

/**
 * One row for each session that has a view in scope and passes the filters, with a column for each traffic dimension.
 * `viewCount` and `visible` cover only what is in scope. The rest describes the whole session.
 */
export function sessionsOf(scope: Scope, filters: SessionFilters, { timed = true } = {}): Fragment {
  const reach = inReach(scope, scope.from - SESSION_MARGIN_MS, scope.to + SESSION_MARGIN_MS)
  const chosen = SESSION_FILTERS.filter((name) => filters[name] !== undefined)
  const first = (column: string): string => `argMinIf(${column}, time, isView)`
  // Only the sum of heartbeats would count a resent record twice.
  const source = timed ? `records FINAL WHERE (isView OR ${IS_HEARTBEAT})` : 'records WHERE isView'
  return {
    params: { ...reach.params, ...REFERRER_PARAMS, ...filters },
    sql: `
      SELECT *, deviceType AS platform, browserName AS browser, systemName AS system,
             ${referrerSql('fromHost', 'browserName')} AS referrer,
             ${channelSql('referrer', "concat(utmSource, utmMedium, utmCampaign) != ''")} AS channel
      FROM (
        WITH ${IS_VIEW} AS isView, ${inScope(scope)} AS counts
        SELECT ${SESSION_KEY} AS sessionKey, any(${VISITOR_KEY}) AS visitorKey,
               uniqExactIf(${VIEW_KEY}, isView AND counts) AS viewCount,
               minIf(${VIEW_KEY}, isView) = maxIf(${VIEW_KEY}, isView) AS bounced,
               max(counts AND NOT isView) AS isTimed, sumIf(${HEARTBEAT_TIME}, counts AND NOT isView) AS visible,
               if(max(is_new), 'new', 'returning') AS audience,
               ${first('page')} AS entry, argMaxIf(page, time, isView) AS exit, ${first('referrer_host')} AS fromHost,
               ${first('utm_source')} AS utmSource, ${first('utm_medium')} AS utmMedium,
               ${first('utm_campaign')} AS utmCampaign,
               any(platform) AS deviceType, any(browser) AS browserName, any(system) AS systemName
        FROM ${source} AND ${reach.sql}
        GROUP BY sessionKey
      )
      WHERE ${['viewCount > 0', ...chosen.map((name) => `${name} = {${name}:String}`)].join(' AND ')}`,
  }
}

/** `inScope`, narrowed to the sessions that pass the filters. */
export function inSessions(scope: Scope, filters: SessionFilters): Fragment {
  if (SESSION_FILTERS.every((name) => filters[name] === undefined)) return { sql: inScope(scope), params: { ...scope } }
  const { sql, params } = sessionsOf(scope, filters, { timed: false })
  return { sql: `${inScope(scope)} AND ${SESSION_KEY} IN (SELECT sessionKey FROM (${sql}))`, params }
}
