import { VALUE_MAX_DEPTH, VALUE_TEXT_MAX } from '../protocol/clients.js'
import { FIELDS_JSON_MAX } from '../protocol/limits.js'
import type { Fields, JsonValue } from '../protocol/records.js'
import { REDACTED, SECRET_NAME, redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import { attempt } from './guard.js'
import { hasBorrowedToJson, stringify } from './json.js'

function fieldsOf(map: Map<string, JsonValue>): Fields {
  const fields: Fields = {}
  map.forEach((value, name) => (fields[name] = value))
  return fields
}

/** A redacted copy of any value that keeps JSON's types, within limits of depth and size, which also end cycles. */
export function toJson(root: unknown): JsonValue | undefined {
  // The last value taken may overrun what is left.
  let room = FIELDS_JSON_MAX - 2 * VALUE_TEXT_MAX

  const copy = (parent: Fields, key: string, depth: number): JsonValue | undefined =>
    attempt(() => {
      const given = SECRET_NAME.test(key) ? REDACTED : parent[key]
      let value = hasBorrowedToJson(given) ? given : ((given as unknown as Date | undefined)?.toJSON?.() ?? given)
      if (value instanceof Map) value = fieldsOf(value as Map<string, JsonValue>)
      if (value instanceof Set) value = [...(value as Set<JsonValue>)]
      if (value && typeof value === 'object' && !(value instanceof Error || value instanceof Element)) {
        if (!depth) return '…'
        const result = (Array.isArray(value) ? [] : {}) as Fields
        // Listing every index of a huge array would take seconds.
        for (const name of Object.keys((value as []).slice?.(0, VALUE_TEXT_MAX) ?? value)) {
          if ((room -= name.length + 9) > 0) result[name] = copy(value as Fields, name, depth - 1)!
        }
        return result
      }
      if (value && !/number|boolean/.test(typeof value)) value = redact(cut(`${value}`, VALUE_TEXT_MAX))
      room -= `${stringify(value)}`.length
      return value
    })

  return copy({ '': root as JsonValue }, '', VALUE_MAX_DEPTH)
}
