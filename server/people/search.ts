import { DAY_MS, MINUTE_MS } from '../../protocol/limits.js'
import {
  PEOPLE_PAGE,
  PLACEHOLDER_IDS,
  USER_MAX_VISITORS,
  type FoundPerson,
  type Person,
} from '../../protocol/people.js'
import { tidy } from '../http/typed.js'
import { IN_RANGE } from '../reports/scope.js'
import type { Store } from '../storage/store.js'
import { IS_ANONYMOUS } from './identity.js'

/** People remember a time only roughly. */
const NEAR_MS = 20 * MINUTE_MS
/** The start of a visitor key is enough, as lists show no more. */
const KEY_PREFIX_MIN = 6

export const PERSON_COLUMNS = `min(time) AS firstSeen, max(time) AS lastSeen, uniqExact(session) AS sessions,
  argMaxIf(nickname, time, nickname != '') AS lastNickname, sumIf(occurrences, failed) AS failures,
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

const EXACT = `(user_id = {q:String} OR lowerUTF8(user_id) = {folded:String} OR lower(visitor) = {folded:String}
  OR nickname = {q:String} OR lowerUTF8(nickname) = {folded:String})`
const PARTLY = `(startsWith(lowerUTF8(user_id), {folded:String}) OR positionCaseInsensitiveUTF8(nickname, {q:String}) > 0
  OR positionCaseInsensitiveUTF8(nickname, {folded:String}) > 0
  OR (length({folded:String}) >= ${KEY_PREFIX_MIN} AND startsWith(lower(visitor), {folded:String})))`

interface Search {
  project: string
  from: number
  to: number
  q?: string
  /** A moment of which only the time of day is meant. */
  timeOfDay?: number
}

/** Full matches first, then the most recently seen. Without `q`, everybody in the range but bots. */
export async function findPeople(store: Store, { q = '', timeOfDay, ...range }: Search): Promise<FoundPerson[]> {
  const matching = `${IN_RANGE} AND visitor != '' AND ${q ? `(${EXACT} OR ${PARTLY})` : 'NOT is_bot'}`
  const nearEnd = (timeOfDay ?? 0) + NEAR_MS
  const rows = await store.rows<PersonRow & { isUser: boolean; who: string; exact: number; lastNear: number }>(
    `WITH shared AS (
       SELECT user_id FROM records WHERE ${matching} GROUP BY user_id HAVING uniqExact(visitor) > ${USER_MAX_VISITORS}
     )
     SELECT NOT (${IS_ANONYMOUS} OR user_id IN shared) AS isUser, if(isUser, user_id, visitor) AS who,
            ${q ? `max(${EXACT})` : '0'} AS exact, ${PERSON_COLUMNS},
            maxIf(time, time <= {nearEnd:Int64} AND ({nearEnd:Int64} - time) % ${DAY_MS} <= ${2 * NEAR_MS}) AS lastNear
     FROM records FINAL WHERE ${matching}
     GROUP BY isUser, who ORDER BY exact DESC, lastSeen DESC, who LIMIT ${PEOPLE_PAGE}`,
    { ...range, q, folded: tidy(q).toLowerCase(), nearEnd, placeholders: PLACEHOLDER_IDS },
  )
  return rows.map((row) => ({
    ...toPerson(row.isUser ? { user: row.who } : { visitor: row.who }, row),
    exact: !!row.exact,
    at: timeOfDay && (row.lastNear ? timeOfDay - Math.floor((nearEnd - row.lastNear) / DAY_MS) * DAY_MS : timeOfDay),
  }))
}
