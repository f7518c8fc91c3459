/** How each kind of field is checked. A rule gives the value to store, or `undefined` for one that is of no use. */
import { BLOB_MAX, FIELDS_JSON_MAX, LABEL_MAX, TAGS_MAX, TAG_NAME_MAX } from '../../protocol/limits.js'
import type { Fields, JsonValue } from '../../protocol/records.js'
import { REDACTED, SECRET_NAME, redact } from '../../protocol/redact.js'
import { cut } from '../../protocol/text.js'
import { isObject } from '../platform/http/json.js'
import { remembering } from '../platform/remembering.js'

/** A rule calls `repaired` when it had to change the value. Redaction is no repair. */
export interface Rule {
  clean(value: unknown, repaired: () => void): unknown
  /** A record without this field is refused. */
  required?: boolean
  /** Stands in for a missing value. */
  fallback?: unknown
}

// The same addresses, element paths and field names come again and again, and redaction is most of their cost.
const redacted = remembering(redact)
const isSecretName = remembering((key) => SECRET_NAME.test(key))

function cleanText(value: string, max: number, repaired: () => void): string {
  if (value.length <= max && value.isWellFormed() && !value.includes('\0')) return value
  repaired()
  return cut(value, max).toWellFormed().replaceAll('\0', '')
}

/** Text that names something of ours or the page's, and is stored as it came. */
export function name(max: number = LABEL_MAX): Rule {
  return {
    clean: (value, repaired) =>
      typeof value === 'string' || typeof value === 'number' ? cleanText(String(value), max, repaired) : undefined,
  }
}

/** Text that could hold a secret. */
export function text(max: number = LABEL_MAX): Rule {
  const plain = name(max)
  return {
    clean(value, repaired) {
      const sound = plain.clean(value, repaired) as string | undefined
      return sound && redacted(sound)
    },
  }
}

export function oneOf(...values: string[]): Rule {
  return { clean: (value) => (values.includes(value as string) ? value : undefined) }
}

/** A number outside its range is dropped rather than clamped, since a made-up timing would skew percentiles. */
export function number(min: number, max: number, decimals = 0): Rule {
  const scale = 10 ** decimals
  return {
    clean(value) {
      const read = typeof value === 'string' && value.trim() ? Number(value) : value
      return typeof read === 'number' && read >= min && read <= max ? Math.round(read * scale) / scale : undefined
    },
  }
}

export const flag: Rule = { clean: (value) => (typeof value === 'boolean' ? value : undefined) }

export const blob: Rule = {
  required: true,
  clean: (value) =>
    typeof value === 'string' && value.length <= BLOB_MAX && !/[^A-Za-z\d+/=]/.test(value) ? value : undefined,
}

function cleanJson(value: unknown, repaired: () => void, maskByName: boolean): JsonValue {
  if (typeof value === 'string') return redacted(cleanText(value, FIELDS_JSON_MAX / 4, repaired))
  if (Array.isArray(value)) return value.map((item) => cleanJson(item, repaired, maskByName))
  if (!isObject(value)) return value as JsonValue
  const clean: Fields = {}
  for (const key in value) {
    // Assigning `__proto__` would set no field.
    const name = key === '__proto__' ? '_proto_' : redacted(cleanText(key, FIELDS_JSON_MAX / 4, repaired))
    clean[name] = maskByName && isSecretName(key) ? REDACTED : cleanJson(value[key], repaired, maskByName)
  }
  return clean
}

/** True only if the JSON is sure to fit: an escape takes six characters at most, and a number under 26. */
function isSmall(clean: Fields): boolean {
  let most = 2
  for (const key in clean) {
    const value = clean[key]
    if (typeof value === 'object' && value !== null) return false
    most += 6 * (key.length + (typeof value === 'string' ? value.length : 0)) + 30
  }
  return most <= FIELDS_JSON_MAX
}

/** Free-form values, which keep their types. Over the limit, the fields that fit are kept. */
export function fields({ maskByName } = { maskByName: true }): Rule {
  return {
    clean(value, repaired) {
      if (!isObject(value)) return undefined
      const clean = cleanJson(value, repaired, maskByName) as Fields
      if (isSmall(clean) || JSON.stringify(clean).length <= FIELDS_JSON_MAX) return clean
      repaired()
      let room = FIELDS_JSON_MAX
      return Object.fromEntries(
        Object.entries(clean).filter((entry) => {
          const size = JSON.stringify(entry).length
          if (size > room) return false
          room -= size
          return true
        }),
      )
    },
  }
}

/** An object of known fields. Any other is dropped. */
export function shape<Shape>(rules: Record<keyof Shape, Rule>): Rule {
  const known = Object.entries<Rule>(rules)
  return {
    clean(value, repaired) {
      if (!isObject(value)) return undefined
      const given = known.filter(([field]) => value[field] !== undefined && value[field] !== null)
      return Object.fromEntries(given.map(([field, rule]) => [field, rule.clean(value[field], repaired)]))
    },
  }
}

export function list(rule: Rule, max: number): Rule {
  return {
    clean(value, repaired) {
      if (!Array.isArray(value)) return undefined
      const kept = value.slice(0, max).flatMap((item) => rule.clean(item, repaired) ?? [])
      if (kept.length < value.length) repaired()
      return kept
    },
  }
}

const tagName = text(TAG_NAME_MAX)
const tagText = text()

/** Flat values, which keep their types. */
export const tags: Rule = {
  clean(value, repaired) {
    if (!isObject(value)) return undefined
    const given = Object.entries(value)
    const kept = given.filter(([key, tag]) => key && typeof tag !== 'object').slice(0, TAGS_MAX)
    if (kept.length < given.length) repaired()
    return Object.fromEntries(
      kept.map(([key, tag]) => [
        tagName.clean(key, repaired),
        isSecretName(key) ? REDACTED : typeof tag === 'string' ? tagText.clean(tag, repaired) : tag,
      ]),
    )
  },
}

export function required(rule: Rule): Rule {
  return { ...rule, required: true }
}

export function orElse(fallback: unknown, rule: Rule): Rule {
  return { ...rule, fallback }
}
