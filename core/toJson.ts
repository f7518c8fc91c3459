import { VALUE_MAX_DEPTH, VALUE_TEXT_MAX } from '../protocol/clients.js'
import { FIELDS_JSON_MAX } from '../protocol/limits.js'
import type { Fields, JsonValue } from '../protocol/records.js'
import { REDACTED, SECRET_NAME, redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import { attempt } from './guard.js'

/** A redacted copy of any value that keeps JSON's types, within limits of depth and size. Cycles are cut. */
export function toJson(root: unknown): JsonValue | undefined {
  // The last value taken may overrun what is left.
  let room = FIELDS_JSON_MAX - 2 * VALUE_TEXT_MAX

  const copy = (given: unknown, parents: unknown[]): JsonValue | undefined => {
    const value = (given as Date | undefined)?.toJSON?.() ?? given
    if (value == null || typeof value === 'number' || typeof value === 'boolean') {
      room -= `${value}`.length
      return value
    }
    if (typeof value !== 'object' || value instanceof Error || value instanceof Node) {
      const text = redact(cut(String(value), VALUE_TEXT_MAX))
      room -= JSON.stringify(text).length
      return text
    }
    if (parents.includes(value) || parents.length >= VALUE_MAX_DEPTH) return copy('…', parents)
    const result = (Array.isArray(value) ? [] : {}) as Fields
    for (const key of Object.keys(value)) {
      if ((room -= key.length + 6) < 0) break
      result[key] = attempt(() => copy(SECRET_NAME.test(key) ? REDACTED : (value as Fields)[key], [...parents, value]))!
    }
    return result
  }

  return attempt(() => copy(root, []))
}
