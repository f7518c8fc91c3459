/** The kinds of value in a content file. YAML hands over every one as text, so that `1.10` and `007` stay as typed. */
import { z } from 'zod'
import type { Wording } from '../../../protocol/content.js'
import { isTimeZone } from '../../../protocol/timeZones.js'
import { say } from './problems.js'

/** A schema's complaint, in both languages. */
export const saying = (en: string, zh: string): { message: string; params: Wording } => ({
  message: en,
  params: say(en, zh),
})

const mustBe = ({ en, zh }: Wording, value: string) =>
  saying(`must be ${en}, not "${value}".`, `应是${zh}，不能是“${value}”。`)

export const isBlank = (value: string): boolean => /^[\s\p{Cf}]*$/u.test(value)
export const BLANK = say('is empty. Fill it in.', '是空的，请填写内容。')

/** For a unit or a table's cell, which may be empty in one language or both. */
export const anyText = z.string()
export const text = anyText.refine((value) => !isBlank(value), { ...saying(BLANK.en, BLANK.zh), abort: true })

export const LINK = say(
  'a page like /#/culture, an article like /#/details?id=NAME, a name in settings.yaml, or an address that starts with https://',
  '站内页面（如 /#/culture）、文章（如 /#/details?id=文件名）、settings.yaml 中的链接名，或以 https:// 开头的网址',
)

/** Full-width digits and letters become ordinary ones. */
const typed = z.string().transform((value) => value.normalize('NFKC').trim())

function reading<Value>(
  read: (value: string) => Value | undefined,
  expected: Wording,
  source: z.ZodType<string, string> = typed,
): z.ZodType<Value, string> {
  return source.transform((value, context) => {
    const result = read(value)
    if (result === undefined) context.addIssue({ code: 'custom', ...mustBe(expected, value) })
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

export const number = reading(readNumber, say('a number like 1234.5', '不带单位的数字（如 1234.5）'))
export const positive = number.refine((value) => value > 0, saying('must be above 0.', '应大于 0。'))
export const count = number.refine(
  (value) => Number.isInteger(value) && value >= 0,
  saying('must be a whole number.', '应是整数。'),
)
export const percent = reading(
  (value) => readNumber(value.replace(/ ?%$/, '')),
  say('a percentage like 62.5', '百分数（如 62.5）'),
).refine((value) => value >= 0 && value <= 100, saying('must be from 0 to 100.', '应在 0 到 100 之间。'))
export const year = reading(
  (value) => (/^\d{4}$/.test(value) ? Number(value) : undefined),
  say('a year like 2026', '年份（如 2026）'),
)
export const date = reading(
  readDate,
  say('a real date, year first, like 2026-03-18', '真实的日期，年份在前（如 2026-03-18）'),
)
export const flag = reading((value) => SWITCHES.get(value.toLowerCase()), say('true or false', ' true 或 false'))
export const timeZone = reading(
  (value) => (isTimeZone(value) ? value : undefined),
  say('a time zone like Asia/Shanghai', '时区名（如 Asia/Shanghai）'),
)

export const MEDIA_PREFIX = '/media/'

export function mediaAddress(path: string): string {
  return path.toWellFormed().split('/').map(encodeURIComponent).join('/')
}

/** That the file exists is checked apart, since it can change while the content file does not. */
export const media = text
  .refine(
    (value) => value.startsWith(MEDIA_PREFIX),
    saying(
      `must be a file's address, like ${MEDIA_PREFIX}art/farm.svg.`,
      `应是文件地址，如 ${MEDIA_PREFIX}art/farm.svg。`,
    ),
  )
  .transform(mediaAddress)

export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, string> {
  return reading(
    (value) => words.find((word) => word.toLowerCase() === value.toLowerCase()),
    say(`one of ${words.join(', ')}`, ` ${words.join('、')} 之一`),
  )
}

/** A word in the file, and its position from 1 in the API. */
export function typeCode(words: readonly string[]): z.ZodType<string, string> {
  return oneOf(words).transform((word) => String(words.indexOf(word) + 1))
}

export const isOutside = (link: string): boolean => /^(https?:\/\/|mailto:|tel:)/i.test(link)

/**
 * A link as the site's `Link` takes it: an outside address, a file, a name in the settings, or a route.
 * `/en/#/culture`, `#/culture` and `/culture` all give the route, which opens in the reader's own language.
 */
export function readLink(typed: string): string | undefined {
  if (isOutside(typed)) return URL.canParse(typed) ? typed : undefined
  if (typed.startsWith(MEDIA_PREFIX)) return mediaAddress(typed)
  const link = typed.replace(/[／＃？＝]/g, (mark) => mark.normalize('NFKC'))
  if (link.startsWith('//')) return undefined
  if (!/^[/#]/.test(link)) return /^[^\s:/]+$/.test(link) ? link : undefined
  const route = link.includes('#') ? link.slice(link.indexOf('#') + 1) : link.replace(/^\/en(?=[/?]|$)/, '')
  return `/${route.replace(/^\/+/, '').replace(/\/+(?=\?|$)/, '')}`
}

export const link = reading(readLink, LINK, text)

/** What a name in the settings stands for. It cannot be another name. */
export const address = reading(
  (value) => (/^[/#]/.test(value) || isOutside(value) ? readLink(value) : undefined),
  say(
    'an address that starts with https://, or a page like /#/culture',
    '以 https:// 开头的网址，或站内页面（如 /#/culture）',
  ),
  text,
)
