import { DAY_MS } from '../../../protocol/limits.js'
import { fromWallClock, toWallClock } from '../../../protocol/timeZones.js'

export interface Search {
  who: string
  /** The moment named, in the past. */
  at?: number
  /** Only a time of day was given, so an earlier day may be meant. */
  anyDay?: boolean
}

const DAYS_AGO = new Map(Object.entries({ today: 0, 今天: 0, yesterday: 1, 昨天: 1, 前天: 2 }))
const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const MORNING = '凌晨|早上|上午'
const AFTERNOON = '中午|下午|傍晚|晚上'

/** Where a name can end and a moment begin. Chinese needs no space between them. */
const BOUNDARY = new RegExp(
  `[\\s,，、@]+|(?=今天|昨天|前天|${MORNING}|${AFTERNOON}|在\\d)|(?<=\\p{sc=Han})(?=\\d)`,
  'gu',
)
const FILLER = /\b(?:at|on|around|about|the|of)\b|[,、@在于]|左右/g
const CLOCK = new RegExp(
  `(?:(?<half>${MORNING}|${AFTERNOON}) ?|(?<=\\d)t)?(?<!\\d)(?<hours>\\d{1,2})` +
    '(?::(?<minutes>\\d\\d)(?::(?<seconds>\\d\\d))?|[点时](?:(?<counted>\\d{1,2})分?|(?<halfPast>半))?|(?:\\.(?<dotted>\\d\\d))?(?= ?[ap]\\.?m))' +
    '(?: ?(?<suffix>[ap])\\.?m\\.?)?',
)
const WITH_ZONE = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/i
const DATES = [
  /^(?:(?<year>\d{4})[-/.年])?(?<month>\d{1,2})[-/.月](?<day>\d{1,2})[日号]?$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?(?: (?<year>\d{4}))?$/,
  /^(?<day>\d{1,2})(?:st|nd|rd|th)? (?<month>[a-z]{3,})\.?(?: (?<year>\d{4}))?$/,
]

const pad = (part: string | number = 0) => String(part).padStart(2, '0')

/** Days like `2026-03-01` that some words may mean, latest first, or nothing if they are no date. */
function daysOf(words: string, today: string): string[] | undefined {
  const before = (days: number) => new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10)
  if (!words) return [before(0), before(1)]
  if (DAYS_AGO.has(words)) return [before(DAYS_AGO.get(words)!)]
  const { year, month, day } = DATES.map((form) => form.exec(words)?.groups).find(Boolean) ?? {}
  const number = month && (Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1)
  if (!number) return undefined
  return (
    (year ? [year] : [parseInt(today), parseInt(today) - 1])
      .map((each) => `${each}-${pad(number)}-${pad(day)}`)
      // `Date` would take 30 February as a day in March.
      .filter((date) => new Date(date).toJSON()?.startsWith(date))
  )
}

function clockOf({
  half,
  hours,
  minutes,
  seconds,
  counted,
  halfPast,
  dotted,
  suffix,
}: Record<string, string | undefined>): string {
  const isAfternoon = suffix === 'p' || (AFTERNOON.includes(half ?? '-') && !(half === '中午' && Number(hours) === 11))
  const hour = (half ?? suffix) && Number(hours) <= 12 ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : hours
  return `${pad(hour)}:${pad(halfPast ? 30 : (minutes ?? counted ?? dotted))}:${pad(seconds)}`
}

/** Reads text that is a time of day, perhaps with a date, and nothing else. An impossible one has no `at`. */
function readMoment(typed: string, tz: string, now: number): Omit<Search, 'who'> | undefined {
  const text = typed.normalize('NFKC').toLowerCase().replace(FILLER, ' ').replace(/\s+/g, ' ').trim()
  if (WITH_ZONE.test(text) && Date.parse(text.toUpperCase()))
    return { at: Date.parse(text.toUpperCase()), anyDay: false }
  const clock = CLOCK.exec(text)
  if (!clock) return undefined
  const date = text.replace(CLOCK, ' ').trim()
  const days = daysOf(date, toWallClock(now, tz).slice(0, 10))
  if (!days) return undefined
  const moments = days.map((day) => fromWallClock(`${day}T${clockOf(clock.groups!)}`, tz))
  const at = moments.find((moment) => moment <= now) ?? moments[0]
  return at ? { at, anyDay: !date } : {}
}

/** Splits `123 at 3pm` or `张三昨天 14:05` into who and when. What is not a real time stays part of the name. */
export function parseSearch(typed: string, tz: string, now: number): Search {
  const whole = typed.trim()
  const cuts = [...whole.matchAll(BOUNDARY)].map(({ index, 0: gap }) => ({
    head: whole.slice(0, index),
    tail: whole.slice(index + gap.length),
  }))
  // The longest moment wins, after the name or else before it.
  const readings = [
    ...cuts.map(({ head, tail }) => ({ who: head, when: tail })),
    ...cuts.toReversed().map(({ head, tail }) => ({ who: tail, when: head })),
  ]
  for (const { who, when } of readings) {
    const moment = who && readMoment(when, tz, now)
    if (moment) return moment.at ? { who, ...moment } : { who: whole }
  }
  return { who: whole }
}
