import { TEXT_MAX } from '../protocol/limits.js'
import type { ClientRecord } from '../protocol/records.js'
import { redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import { PLAIN_FIELDS } from '../protocol/wire.js'

/** The address is redacted already, and an id must stay as the page gave it. */
const SKIPPED = [...PLAIN_FIELDS, 'completeUrl', 'userId']

/** Redacts and caps each top-level text, in place. Whoever emits a nested value passes it through `toJson` first. */
export function redactText(record: ClientRecord): ClientRecord {
  const fields = record as unknown as Record<string, unknown>
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'string' && !SKIPPED.includes(name)) fields[name] = redact(cut(value, TEXT_MAX))
  }
  return record
}
