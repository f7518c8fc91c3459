/** What an edit changed, field by field. The audit log and the refusal of a stale edit both speak in these terms. */
import type { JsonValue } from './records.js'

/** `field` is like `name` or `settings.sampleRate`. A side without a value is left out, and both are for a secret. */
export interface Change {
  field: string
  from?: JsonValue
  to?: JsonValue
}

/** A field that someone else has changed since the sender read it. */
export interface Conflict {
  field: string
  saved?: JsonValue
  yours?: JsonValue
}

/** Any edit may state under `was`, in its own shape, the values that it means to replace. `null` stands for none. */
export type Edit<Fields> = Fields & { was?: object }

/** Their members are fields of their own. Any other object or list is one value. */
const GROUPS = ['settings', 'replay', 'sentry', 'urlTemplates']
export const SECRET_FIELDS: readonly string[] = ['password', 'url', 'secret']

export type FlatFields = Record<string, JsonValue | undefined>

export function flatten(value: object): FlatFields {
  const entries = Object.entries(value).flatMap(([name, inner]: [string, unknown]) =>
    GROUPS.includes(name) && inner && typeof inner === 'object'
      ? Object.entries(inner).map(([member, own]) => [`${name}.${member}`, own])
      : [[name, inner]],
  )
  return Object.fromEntries(entries) as FlatFields
}

export function unflatten(fields: FlatFields): object {
  const value: Record<string, unknown> = {}
  for (const [field, own] of Object.entries(fields)) {
    const [name, member] = field.split('.') as [string, string?]
    value[name] = member ? { ...(value[name] as object), [member]: own } : own
  }
  return value
}

/** Absent, null and empty text are alike, and the order of an object's keys does not matter. */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return (a ?? '') === (b ?? '')
  const keys = new Set([...Object.keys(a), ...Object.keys(b)])
  return [...keys].every((key) => isSameValue((a as FlatFields)[key], (b as FlatFields)[key]))
}

/** From `{}` it lists what a new thing was made with, and to `{}` what a deleted one had. */
export function changesBetween(before: object, after: object): Change[] {
  const [old, next] = [flatten(before), flatten(after)]
  return Object.keys({ ...next, ...old })
    .filter((field) => !isSameValue(old[field], next[field]))
    .map((field) => (SECRET_FIELDS.includes(field) ? { field } : { field, from: old[field], to: next[field] }))
}
