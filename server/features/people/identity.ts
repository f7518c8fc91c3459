import { z } from 'zod'
import { ID_MAX } from '../../../protocol/limits.js'
import { PLACEHOLDER_IDS, USER_MAX_VISITORS, isPlaceholderId, type PersonKey } from '../../../protocol/people.js'
import { HttpError, invalid } from '../../platform/http/failures.js'
import { tidy } from '../../platform/http/typed.js'
import type { Params } from '../../platform/storage/driver.js'
import type { Store } from '../../platform/storage/store.js'

/** An id as typed or as a JSON number. Empty text counts as absent. */
export const typedId = z
  .union([z.string().max(2 * ID_MAX), z.number()], 'must be text or a number')
  .transform((id) => String(id).trim().toWellFormed() || undefined)
  .optional()

export const personFields = { user: typedId, visitor: typedId }

export const IS_ANONYMOUS = 'lower(user_id) IN {placeholders:Array(String)}'

/** A person, and the condition that picks their rows out of a project's. */
export interface Identity {
  key: PersonKey
  visitors: string[]
  where: string
  params: Params
}

export function placeholderError(user: string): HttpError {
  return new HttpError(400, 'placeholder', `"${user}" is shared by many visitors. Name a visitor key instead.`, {
    field: 'user',
    params: { reason: 'sharedUser', value: user },
  })
}

/** A user's rows include what their browsers sent while nobody was signed in, except during another user's session. */
export async function userIdentity(
  store: Store,
  project: string,
  typed: string,
  maxVisitors: number,
): Promise<Identity> {
  const visitorsOf = (user: string): Promise<{ visitor: string }[]> =>
    store.rows(
      `SELECT DISTINCT visitor FROM records
       WHERE project = {project:String} AND user_id = {user:String} AND visitor != '' LIMIT {maxVisitors:UInt32}`,
      { project, user, maxVisitors },
    )
  let user = typed
  let rows = await visitorsOf(user)
  if (!rows.length && tidy(typed) !== typed) rows = await visitorsOf((user = tidy(typed)))
  const visitors = rows.map(({ visitor }) => visitor)
  const others = await store.rows<{ session: string }>(
    `SELECT session FROM records PREWHERE visitor IN {visitors:Array(String)}
     WHERE project = {project:String} AND NOT ${IS_ANONYMOUS} GROUP BY session HAVING NOT max(user_id = {user:String})`,
    { project, user, visitors, placeholders: PLACEHOLDER_IDS },
  )
  return {
    key: { user },
    visitors,
    where: `(user_id = {user:String} OR (visitor IN {visitors:Array(String)} AND ${IS_ANONYMOUS}
      AND session NOT IN {others:Array(String)}))`,
    params: { user, visitors, others: others.map(({ session }) => session), placeholders: PLACEHOLDER_IDS },
  }
}

export function visitorIdentity(typed: string): Identity {
  const visitor = tidy(typed)
  return { key: { visitor }, visitors: [visitor], where: 'visitor = {visitor:String}', params: { visitor } }
}

/** The user, unless the id is a placeholder: then the visitor. */
export async function identify(
  store: Store,
  project: string,
  { user, visitor }: { user?: string; visitor?: string },
): Promise<Identity> {
  if (user && !isPlaceholderId(tidy(user))) {
    const identity = await userIdentity(store, project, user, USER_MAX_VISITORS + 1)
    if (identity.visitors.length <= USER_MAX_VISITORS) return identity
  }
  if (visitor) return visitorIdentity(visitor)
  if (user) throw placeholderError(user)
  throw invalid('user', 'give a user id, or a visitor key as "visitor"', { reason: 'required' })
}

/** Like `user 123`, for keys of documents and for the audit log. */
export function nameOf({ user, visitor }: PersonKey): string {
  return user === undefined ? `visitor ${visitor}` : `user ${user}`
}
