import { DAY_MS } from '../../../protocol/limits.js'
import { fromWallClock, toWallClock } from '../../kit/zonedTime.js'

export interface Search {
  who: string
  /** The moment named, in the past. */
  at?: number
  /** Only a time of day was given, so an earlier day may be meant. */
  anyDay?: boolean
}

const TIME =
  /^(?:(.+)T|(今天|昨天))?(上午|下午|晚上)?(\d{1,2})(?::(\d\d)(?::(\d\d))?|[点时](?:(\d{1,2})分?)?)(am|pm)?$/i
const DATE = /^(?:(\d{4})[-/.年])?(\d{1,2})[-/.月](\d{1,2})日?$/
const DAYS_AGO = new Map(Object.entries({ today: 0, 今天: 0, yesterday: 1, 昨天: 1 }))

const pad = (part: string | number = 0) => String(part).padStart(2, '0')
const plain = (word = '') => word.normalize('NFKC')

/** Days like `2026-03-01` that a word may mean, latest first, or nothing if it is no date. */
function daysOf(word: string | undefined, today: string): string[] | undefined {
  const before = (days: number) => new Date(Date.parse(today) - days * DAY_MS).toISOString().slice(0, 10)
  if (word === undefined) return [before(0), before(1)]
  const ago = DAYS_AGO.get(word.toLowerCase())
  if (ago !== undefined) return [before(ago)]
  const [, year, month, day] = DATE.exec(word) ?? []
  const years = year ? [year] : [parseInt(today), parseInt(today) - 1]
  return month ? years.map((each) => `${each}-${pad(month)}-${pad(day)}`) : undefined
}

/** Splits `123 14:05` or `张三 昨天 14:05` into who and when. What is not a real time stays part of the name. */
export function parseSearch(typed: string, tz: string, now: number): Search {
  const asName = { who: typed.trim() }
  const words = asName.who.replace(/(?<=\d)\s+([ap]m)\b/i, '$1').split(/\s+/)
  const index = words.findLastIndex((word) => TIME.test(plain(word)))
  if (index < 0) return asName

  const [, isoDate, dayWord, half, hours, minutes, seconds, chineseMinutes, suffix] = TIME.exec(plain(words[index]))!
  const isAfternoon = /下午|晚上|pm/i.test(half ?? suffix ?? '')
  const hour = (half ?? suffix) && Number(hours) <= 12 ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : hours
  const clock = `${pad(hour)}:${pad(minutes ?? chineseMinutes)}:${pad(seconds)}`

  const today = toWallClock(now, tz).slice(0, 10)
  const joined = isoDate ?? dayWord
  const hasDateWord = !joined && words.length > 2 && !!daysOf(plain(words[index - 1]), today)
  const date = hasDateWord ? plain(words[index - 1]) : joined
  const who = words.filter((_, place) => place !== index && !(hasDateWord && place === index - 1)).join(' ')
  const moments = (daysOf(date, today) ?? [])
    // `Date` would take 30 February as a day in March.
    .filter((day) => new Date(day).toJSON()?.startsWith(day))
    .map((day) => fromWallClock(`${day}T${clock}`, tz))
  const at = moments.find((moment) => moment <= now) ?? moments[0]
  return who && at ? { who, at, anyDay: !date } : asName
}
