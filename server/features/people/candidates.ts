/** Narrows a search for people to a few hundred browsers, whose records can then be read through an index. */
import { PEOPLE_PAGE, USER_MAX_VISITORS, isPlaceholderId } from '../../../protocol/people.js'
import { tidy } from '../../platform/http/typed.js'
import type { Params } from '../../platform/storage/driver.js'
import type { Store } from '../../platform/storage/store.js'
import { IN_RANGE, newestFirst, type Scope } from '../../query/range.js'
import { passesFilters } from '../../query/scope.js'
import { people as peopleSummary } from '../../query/summaries/people.js'
import { readSummary } from '../../query/summaries/read.js'

/** The start of a visitor key is enough, as lists show no more. */
const KEY_PREFIX_MIN = 6
/** A user can have several browsers, so a page of people takes more pairs of user and browser than it has rows. */
const PAIRS = 2 * PEOPLE_PAGE

const SAME_NAME = `(user_id = {q:String} OR lowerUTF8(user_id) = {folded:String}
  OR nickname = {q:String} OR lowerUTF8(nickname) = {folded:String})`
const LIKE_NAME = `(user_id = {q:String} OR startsWith(lowerUTF8(user_id), {folded:String})
  OR positionCaseInsensitiveUTF8(nickname, {q:String}) > 0 OR positionCaseInsensitiveUTF8(nickname, {folded:String}) > 0)`
const SAME_KEY = 'lower(visitor) = {folded:String}'
const LIKE_KEY = `(${SAME_KEY}
  OR (length({folded:String}) >= ${KEY_PREFIX_MIN} AND startsWith(lower(visitor), {folded:String})))`

export interface Search {
  scope: Scope
  q?: string
  /** A moment of which only the time of day is meant. */
  timeOfDay?: number
}

interface Pair {
  user: string
  visitor: string
  isExact: number
}

export interface Candidates {
  users: string[]
  /** User ids that too many browsers have sent for them to mean one person. */
  shared: string[]
  visitors: string[]
  /** The conditions for a record to match, and to match in full, with their values. */
  matching: string
  exact: string
  params: Params
}

export async function findCandidates(store: Store, { q = '', scope }: Search): Promise<Candidates> {
  const ofVisitors = `${IN_RANGE} AND visitor != '' AND ${passesFilters(scope)}`
  const typed = { q, folded: tidy(q).toLowerCase() }
  const params = { ...scope, ...typed }
  const bestPairs = (test: string, exact: string, from = scope.from): Promise<Pair[]> =>
    readSummary<Pair>(
      store,
      peopleSummary,
      { ...scope, from, bots: true },
      {
        columns: ['user_id', 'nickname', 'visitor', 'latest', 'is_bot'],
        params: typed,
        query: (rows) => `SELECT user_id AS user, visitor, max(${exact}) AS isExact FROM ${rows} WHERE ${test}
        GROUP BY user, visitor ORDER BY isExact DESC, max(latest) DESC LIMIT ${PAIRS}`,
      },
    )

  let pairs: Pair[] = []
  if (q) {
    pairs = await bestPairs(LIKE_NAME, SAME_NAME)
    if (!pairs.some(({ isExact }) => isExact)) pairs.push(...(await bestPairs(LIKE_KEY, SAME_KEY)))
  } else {
    for (const piece of newestFirst(params)) {
      pairs = await bestPairs('NOT is_bot', '0', piece.from)
      if (pairs.length === PAIRS) break
    }
  }

  const matching = `${ofVisitors} AND ${q ? `(${LIKE_NAME} OR ${LIKE_KEY})` : 'NOT is_bot'}`
  const owners = await store.rows<{ user: string; browsers: string[] }>(
    `SELECT user_id AS user, groupUniqArray(${USER_MAX_VISITORS + 1})(visitor) AS browsers
     FROM records PREWHERE user_id IN {named:Array(String)} WHERE ${matching} GROUP BY user`,
    { ...params, named: pairs.map(({ user }) => user).filter((user) => !isPlaceholderId(user)) },
  )
  const people = owners.filter(({ browsers }) => browsers.length <= USER_MAX_VISITORS)
  return {
    users: people.map(({ user }) => user),
    shared: owners.filter((owner) => !people.includes(owner)).map(({ user }) => user),
    visitors: [...new Set([...pairs.map(({ visitor }) => visitor), ...people.flatMap(({ browsers }) => browsers)])],
    matching,
    exact: q ? `${SAME_NAME} OR ${SAME_KEY}` : '0',
    params,
  }
}
