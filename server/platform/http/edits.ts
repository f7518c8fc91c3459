/** Edits to stored things: one locked update each, refused where it would undo what someone else has just done. */
import { z } from 'zod'
import {
  SECRET_FIELDS,
  changesBetween,
  flatten,
  isSameValue,
  type Change,
  type FlatFields,
} from '../../../protocol/changes.js'
import type { Documents } from '../storage/documents.js'
import { HttpError, parse } from './failures.js'

export interface Edited<Value> {
  value: Value
  /** Empty when the edit changed nothing. */
  changes: Change[]
}

const editBody = z.looseObject({ was: z.record(z.string(), z.unknown()).nullish() })

/** Splits a body into its new values and the earlier ones that it states. */
export function readEdit(body: unknown): { given: Record<string, unknown>; was: FlatFields } {
  const { was, ...given } = parse(editBody, body)
  return { given, was: flatten(was ?? {}) }
}

/** What differs. Throws a 409 if a field would change from another value than the one that `was` states. */
export function checkedChanges(before: object, after: object, was: FlatFields): Change[] {
  const changes = changesBetween(before, after)
  const conflicts = changes
    .filter(({ field, from }) => field in was && !SECRET_FIELDS.includes(field) && !isSameValue(was[field], from))
    .map(({ field, from, to }) => ({ field, saved: from, yours: to }))
  if (!conflicts.length) return changes
  const shown = (value: unknown): string => JSON.stringify(value ?? null)
  const both = conflicts.map(
    ({ field, saved, yours }) => `${field} is now ${shown(saved)}, and you sent ${shown(yours)}`,
  )
  throw new HttpError(409, 'conflict', `Someone else has changed this meanwhile: ${both.join('; ')}.`, {
    field: conflicts[0]!.field,
    params: { reason: 'changedMeanwhile', conflicts },
  })
}

interface DocumentEdit<Value> {
  was: FlatFields
  /** Gives what there is to edit. It throws for something that has been deleted, which so stays deleted. */
  read(stored: Value | undefined): Value | Promise<Value>
  apply(current: Value): Value | Promise<Value>
  /** The fields that people edit, where the document holds more. */
  fieldsOf?(value: Value): object
}

export async function editDocument<Value extends object>(
  documents: Documents<Value>,
  key: string,
  { was, read, apply, fieldsOf = (value) => value }: DocumentEdit<Value>,
): Promise<Edited<Value>> {
  let edited!: Edited<Value>
  await documents.update(key, async (stored) => {
    const before = await read(stored)
    const value = await apply(before)
    edited = { value, changes: checkedChanges(fieldsOf(before), fieldsOf(value), was) }
    return edited.changes.length ? value : stored
  })
  return edited
}

/** Removes a document under the same lock, and gives what it held. */
export async function takeDocument<Value>(
  documents: Documents<Value>,
  key: string,
  read: (stored: Value | undefined) => Value,
): Promise<Value> {
  let taken!: Value
  await documents.update(key, (stored) => void (taken = read(stored)))
  return taken
}
