import { BLANK_CAUSES_MAX } from '../../../protocol/reports/monitoring.js'
import { ALARMS, failureOf, IS_THROWN_BY_CALL } from '../../query/kinds.js'
import { inScope } from '../../query/scope.js'
import { type Scope, NEAR_RANGE, IN_RANGE } from '../../query/range.js'
import { originOf } from './figures.js'

const IS_FAILED_REQUEST = failureOf('http')
const IS_RESOURCE = `type = 'RESOURCE_LOAD'`
const ELEMENT = `lower(JSONExtractString(data, 'elementType'))`
const IS_SCRIPT = `${IS_RESOURCE} AND (${ELEMENT} = 'script' OR match(target, '[.]m?js$'))`
const IS_BLOCKED_SCRIPT = `type = 'CSP_VIOLATION' AND startsWith(target, 'script-src')
  AND JSONExtractString(data, 'disposition') != 'report'`
const ADDRESS = `if(${IS_RESOURCE}, target, JSONExtractString(data, 'blockedUrl'))`
const IS_OWN = `${originOf(ADDRESS)} = ${originOf('url')}`
const siteOf = (address: string): string => `cutToFirstSignificantSubdomain(${address})`
const IS_SAME_SITE = `${siteOf(ADDRESS)} = ${siteOf('url')}`
/** Named as bundlers name an app's own code. */
const IS_BUNDLE = `match(${ADDRESS}, '(?i)/(main|app|index|bundle|runtime|vendors?|entry|chunk)([._~-][^/]*)?[.]m?js([?#]|$)')`

/**
 * Failures that can leave a page blank, likeliest first: the page's own scripts come before another site's, such as a
 * chat widget. One of those that got no answer ranks low, since ad blockers cause that on healthy pages.
 * Pictures and fonts are never a cause.
 */
const SUSPECTS = [
  `${IS_BLOCKED_SCRIPT} AND ${IS_OWN}`,
  ...[IS_OWN, `${IS_SAME_SITE} AND status >= 400`, 'status >= 400'].flatMap((whose) => [
    `${IS_SCRIPT} AND ${whose} AND ${IS_BUNDLE}`,
    `${IS_SCRIPT} AND ${whose}`,
  ]),
  `type = 'JS_ERROR' AND NOT ${IS_THROWN_BY_CALL} AND JSONExtractString(data, 'infoType') != 'console_error'`,
  IS_FAILED_REQUEST,
  IS_BLOCKED_SCRIPT,
  IS_SCRIPT,
  `type = 'JS_ERROR'`,
  `${IS_RESOURCE} AND (${ELEMENT} = 'link' OR endsWith(target, '.css'))`,
]

const KIND = `multiIf(${IS_RESOURCE}, 'resource', type = 'JS_ERROR', 'error', type = 'HTTP_LOG', 'request', 'csp')`

/** Errors are compared by their words, less numbers and ids: a fingerprint changes with each build. */
const SAMENESS = `if(type = 'JS_ERROR', replaceRegexpAll(subject, '[0-9a-f-]*[0-9][0-9a-f-]*', '0'), subject)`

/** A query with one row for each page view that stayed blank: where, who, the likely cause, and its `groupId`. */
export function blankViews(scope: Scope): string {
  const alarms = `FROM records WHERE ${inScope(scope)} AND ${failureOf('whiteScreen')}`
  return `
    SELECT page_key, blankAt, page, visitor, user, browser, version, 1 AS occurrences,
      arraySort(arrayFilter(suspect -> suspect.2 <= blankAt, suspects)) AS ranked,
      ranked[1] AS best,
      arraySlice(arrayDistinct(arrayMap(suspect -> (suspect.3, suspect.4, suspect.5), ranked)), 1, ${BLANK_CAUSES_MAX}) AS causes,
      if(best.3 != '', best.3, if(covered, 'cover', 'unknown')) AS kind,
      best.4 AS subject,
      best.5 AS status,
      lower(hex(cityHash64(page, kind, best.6, status))) AS groupId
    FROM (
      SELECT page_key, view_hash, time AS blankAt, page, visitor, if(nickname != '', nickname, user_id) AS user, browser, version,
        JSONExtractBool(data, 'covered') AS covered
      ${alarms} ORDER BY time LIMIT 1 BY view_hash
    ) AS blank
    LEFT JOIN (
      SELECT view_hash, groupArray((rank, time, ${KIND}, subject, status, ${SAMENESS})) AS suspects
      FROM (
        SELECT view_hash, time, type, status,
          multiIf(${SUSPECTS.map((test, index) => `${test}, ${index + 1}`).join(', ')}, 0) AS rank,
          if(type = 'CSP_VIOLATION', substring(target, position(target, ' ') + 1), target) AS subject
        FROM records PREWHERE view_hash IN (SELECT view_hash FROM records WHERE ${IN_RANGE} AND ${ALARMS.whiteScreen})
        WHERE ${NEAR_RANGE} AND (type IN ('RESOURCE_LOAD', 'JS_ERROR', 'CSP_VIOLATION') OR ${IS_FAILED_REQUEST})
      )
      WHERE rank > 0
      GROUP BY view_hash
    ) AS earlier USING view_hash`
}
