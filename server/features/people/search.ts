import { DAY_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { PEOPLE_PAGE, PLACEHOLDER_IDS, type FoundPerson, type Person } from '../../../protocol/people.js'
import type { Store } from '../../platform/storage/store.js'
import { isFailure } from '../../query/kinds.js'
import { IN_RANGE } from '../../query/range.js'
import { findCandidates, type Search } from './candidates.js'
import { IS_ANONYMOUS } from './identity.js'

/** People remember a time only roughly. */
const NEAR_MS = 20 * MINUTE_MS

/** `failed` is the condition for a failure. */
export const personColumns = (
  failed: string,
): string => `min(time) AS firstSeen, max(time) AS lastSeen, uniqExact(session_hash) AS sessions,
  argMaxIf(nickname, time, nickname != '') AS lastNickname, sumIf(occurrences, ${failed}) AS failures,
  argMax(browser, time) AS browserName, argMax(os, time) AS lastOs, argMax(platform, time) AS lastPlatform`

export type PersonRow = Omit<Person, 'key' | 'nickname' | 'os' | 'platform'> & {
  lastNickname: string
  lastOs: string
  lastPlatform: Person['platform']
}

export function toPerson(key: Person['key'], row: PersonRow): Person {
  const { firstSeen, lastSeen, sessions, failures, browserName } = row
  const last = { nickname: row.lastNickname, browserName, os: row.lastOs, platform: row.lastPlatform }
  return { key, firstSeen, lastSeen, sessions, failures, ...last }
}

/** Full matches first, then the most recently seen. Without `q`, everybody in the range but bots. */
export async function findPeople(store: Store, search: Search): Promise<FoundPerson[]> {
  const { timeOfDay } = search
  const { users, shared, visitors, matching, exact, params } = await findCandidates(store, search)
  if (!visitors.length) return []
  const theirs = 'visitor IN {visitors:Array(String)}'
  const nearEnd = (timeOfDay ?? 0) + NEAR_MS
  // A record's copies have the same visitor, so FINAL need not look beyond what the index finds.
  const rows = await store.rows<PersonRow & { isUser: boolean; who: string; exact: number; lastNear: number }>(
    `SELECT user_id IN {users:Array(String)} AS isUser, if(isUser, user_id, visitor) AS who,
            max(${exact}) AS exact, ${personColumns(isFailure(`${IN_RANGE} AND ${theirs}`))},
            maxIf(time, time <= {nearEnd:Int64} AND ({nearEnd:Int64} - time) % ${DAY_MS} <= ${2 * NEAR_MS}) AS lastNear
     FROM records FINAL PREWHERE ${theirs}
     WHERE ${matching} AND (isUser OR ${IS_ANONYMOUS} OR user_id IN {shared:Array(String)})
     GROUP BY isUser, who ORDER BY exact DESC, lastSeen DESC, who LIMIT ${PEOPLE_PAGE}
     SETTINGS use_skip_indexes_if_final_exact_mode = 0`,
    { ...params, users, shared, visitors, nearEnd, placeholders: PLACEHOLDER_IDS },
  )
  return rows.map((row) => ({
    ...toPerson(row.isUser ? { user: row.who } : { visitor: row.who }, row),
    exact: !!row.exact,
    at: timeOfDay && (row.lastNear ? timeOfDay - Math.floor((nearEnd - row.lastNear) / DAY_MS) * DAY_MS : timeOfDay),
  }))
}
