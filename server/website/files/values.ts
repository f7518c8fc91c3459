/** The kinds of value in a content file. YAML hands over every one as text, so that `1.10` and `007` stay as typed. */
import { z } from 'zod'

export const text = z.string()

/** Full-width digits and letters become ordinary ones. */
const typed = z.string().transform((value) => value.normalize('NFKC').trim())

function reading<Value>(read: (value: string) => Value | undefined, expected: string): z.ZodType<Value, string> {
  return typed.transform((value, context) => {
    const result = read(value)
    if (result === undefined) context.addIssue(`must be ${expected}, not "${value}"`)
    return result ?? z.NEVER
  })
}

function readNumber(value: string): number | undefined {
  const plain = value.replace('\u2212', '-')
  // A comma counts only between thousands: "1,5" may be one and a half.
  return /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(plain) ? Number(plain.replaceAll(',', '')) : undefined
}

function readDate(value: string): string | undefined {
  const [, year, month, day] = /^(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2}) ?日?$/.exec(value) ?? []
  if (!year || !month || !day) return undefined
  const written = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`
  // Dates roll over, so 30 February comes back as another day.
  return new Date(written).toJSON()?.startsWith(written) ? written : undefined
}

const SWITCHES = new Map([
  ...['true', 'yes', '1', '是'].map((word) => [word, true] as const),
  ...['false', 'no', '0', '否'].map((word) => [word, false] as const),
])

export const number = reading(readNumber, 'a number like 1234.5')
export const positive = number.refine((value) => value > 0, 'must be above 0')
export const count = number.refine((value) => Number.isInteger(value) && value >= 0, 'must be a whole number')
export const percent = reading((value) => readNumber(value.replace(/ ?%$/, '')), 'a percentage like 62.5').refine(
  (value) => value >= 0 && value <= 100,
  'must be from 0 to 100',
)
export const year = reading((value) => (/^\d{4}$/.test(value) ? Number(value) : undefined), 'a year like 2026')
export const date = reading(readDate, 'a real date, year first, like 2026-03-18')
export const flag = reading((value) => SWITCHES.get(value.toLowerCase()), 'true or false')

export const outsideLink = text.refine(
  (value) => /^https?:\/\//i.test(value) && URL.canParse(value),
  'must be an address that starts with https:// or http://',
)

export const MEDIA_PREFIX = '/media/'

export function mediaAddress(path: string): string {
  return path.toWellFormed().split('/').map(encodeURIComponent).join('/')
}

/** That the file exists is checked apart, since it can change while the content file does not. */
export const media = text
  .refine((value) => value.startsWith(MEDIA_PREFIX), `must be a file's address, like ${MEDIA_PREFIX}art/farm.svg`)
  .transform(mediaAddress)

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return reading(
    (value) => words.find((word) => word.toLowerCase() === value.toLowerCase()),
    `one of ${words.join(', ')}`,
  )
}

/** A word in the file, and its position from 1 in the API. */
export function typeCode(words: readonly string[]): z.ZodType<string, string> {
  return oneOf(words).transform((word) => String(words.indexOf(word) + 1))
}
