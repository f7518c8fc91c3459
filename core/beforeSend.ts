import { FIELDS_JSON_MAX, TEXT_MAX, UPLOAD_MAX_DEPTH } from '../protocol/limits.js'
import type { ClientRecord } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { PLAIN_FIELDS } from '../protocol/wire.js'
import { attempt } from './guard.js'
import { stringify } from './json.js'
import type { ClientOptions } from './options.js'
import { toJson } from './toJson.js'

/** An upload's array and the record itself are two levels. */
const FIELD_MAX_DEPTH = UPLOAD_MAX_DEPTH - 2

function isShallow(value: unknown, levels: number): boolean {
  if (!value || typeof value !== 'object') return true
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1))
}

/** A copy that the collector will take. What is huge, deep, circular or no JSON is cut down, and the record still goes. */
function sendable(field: string, value: unknown): unknown {
  if (typeof value === 'string') return PLAIN_FIELDS.includes(field) ? value : cut(value, TEXT_MAX)
  const json = attempt(() => stringify(value))
  const copy: unknown = json && json.length <= 2 * FIELDS_JSON_MAX ? JSON.parse(json) : undefined
  return copy !== undefined && isShallow(copy, FIELD_MAX_DEPTH) ? copy : toJson(value)
}

/** The record after the page's `beforeSend`, unless that drops it. A hook that throws drops nothing. */
export function afterHook({ beforeSend }: ClientOptions, record: ClientRecord): ClientRecord | undefined {
  if (!beforeSend) return record
  // Other records share the tags.
  record.tags &&= { ...record.tags }
  const verdict = attempt(() => beforeSend(record))
  if (verdict === false || verdict === null) return
  const final: Record<string, unknown> = {}
  for (const [field, value] of Object.entries((verdict as ClientRecord)?.id ? verdict! : record)) {
    if (value !== undefined) final[field] = sendable(field, value)
  }
  return final as unknown as ClientRecord
}
