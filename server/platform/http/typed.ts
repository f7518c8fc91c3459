/** Schemas for what people type: stray spaces and full-width characters give the same result as clean input. */
import { z } from 'zod'
import { ID_MAX, LABEL_MAX, URL_MAX } from '../../../protocol/limits.js'
import { because } from './reasons.js'

export function tidy(text: string): string {
  return text.normalize('NFKC').trim()
}

/** A name or title. Chinese punctuation is kept as typed. */
export const label = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(LABEL_MAX)
  .transform((text) => text.toWellFormed())

/** An event's point id, which may be given as a number. */
export const eventId = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'must not be empty').max(ID_MAX),
)

/** What may be written after a number, each with what it multiplies the number by. */
export type Units = Readonly<Record<string, number>>

const unitsOf = (factor: number, names: string): Units =>
  Object.fromEntries(names.split(' ').map((name) => [name, factor]))

export const UNITS = {
  percent: unitsOf(1, '%'),
  people: unitsOf(1, 'people person 人'),
  ms: { ...unitsOf(1, 'ms 毫秒'), ...unitsOf(1000, 's sec 秒') },
  minutes: { ...unitsOf(1, 'min mins minute minutes 分 分钟'), ...unitsOf(60, 'h hour hours 小时') },
  days: unitsOf(1, 'd day days 天'),
} satisfies Record<string, Units>

function toNumber(typed: string, units: Units): number | undefined {
  const text = tidy(typed).replace('。', '.')
  const [, digits = text, unit = ''] = /^(.*\d) ?([%\p{L}]+)$/u.exec(text) ?? []
  const factor = !unit ? 1 : Object.hasOwn(units, unit.toLowerCase()) ? units[unit.toLowerCase()]! : NaN
  // Only a comma before three digits is sure to group thousands: `2,5` may mean two and a half.
  const plain = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits) ? digits.replaceAll(',', '') : digits
  return text ? Number(plain) * factor : undefined
}

/** A number, or text that spells one, perhaps with one of `units`. Empty text counts as absent. */
export function typedNumber<Schema extends z.ZodType>(schema: Schema, units: Units = {}): z.ZodPreprocess<Schema> {
  return z.preprocess((value) => (typeof value === 'string' ? toNumber(value, units) : value), schema)
}

/**
 * One of some names, in whatever case. With `prefixes` such as `tag:`, also one of those before a name of the user's
 * own, which is kept as typed.
 */
export function typedChoice<const Name extends string, Prefix extends `${string}:` = never>(
  names: readonly Name[],
  prefixes: readonly Prefix[] = [],
): z.ZodType<Name | `${Prefix}${string}`> {
  const among = (known: readonly string[], typed: string): string | undefined =>
    known.find((name) => name.toLowerCase() === tidy(typed).toLowerCase())
  function read(typed: string): string | undefined {
    const [, prefix, own] = /^([^:：]*[:：])\s*(\S.*)$/s.exec(typed.trim()) ?? []
    return prefix ? among(prefixes, prefix)?.concat(own!.toWellFormed()) : among(names, typed)
  }
  const choices = [...names, ...prefixes.map((prefix) => `${prefix}NAME`)]
  return z
    .string()
    .max(LABEL_MAX)
    .meta(prefixes.length ? { description: `One of ${choices.join(', ')}.` } : { enum: choices })
    .transform(read)
    .refine(Boolean, because(`must be one of ${choices.join(', ')}`, { reason: 'notChoice', choices }))
    .transform((name) => name as Name)
}

/** A list of short texts, without blanks and repeats. */
export function typedList(maxItems: number): z.ZodType<string[]> {
  return z
    .array(z.string().max(LABEL_MAX))
    .transform((items) => [...new Set(items.map((item) => item.trim().toWellFormed()).filter(Boolean))])
    .pipe(z.array(z.string()).max(maxItems))
}

/** A yes or no in a query. Left empty, it is absent. */
export const optionalFlag = z
  .preprocess((value) => value || undefined, z.stringbool().optional())
  .meta({ type: 'boolean' })

/** A switch in a query string. */
export const queryFlag = optionalFlag.transform((flag) => flag ?? false)

const YEAR_3000 = 32_503_680_000_000
export const epochMs = typedNumber(z.int().min(0).max(YEAR_3000).optional())
export const optionalText = z
  .string()
  .max(URL_MAX)
  .transform((text) => text.trim() || undefined)
  .optional()

/** For a parameter that holds JSON. Text that is no JSON is passed on, for the schema to refuse. */
export function fromJson(text: unknown): unknown {
  if (typeof text !== 'string') return text
  try {
    return text.trim() ? JSON.parse(text.trim()) : undefined
  } catch {
    return text
  }
}
