/** Wall clocks and days in IANA time zones, for the server's buckets and the dashboard's ranges alike. */
import { DAY_MS } from './limits.js'

/** A zone's name can be typed in any mix of cases, so the formats that are kept need a bound. */
const FORMATS_MAX = 1000

const formats = new Map<string, Intl.DateTimeFormat>()

function formatIn(tz: string): Intl.DateTimeFormat {
  // Swedish writes dates as ISO 8601 does.
  const format =
    formats.get(tz) ?? new Intl.DateTimeFormat('sv', { timeZone: tz, dateStyle: 'short', timeStyle: 'medium' })
  if (formats.size >= FORMATS_MAX) formats.clear()
  formats.set(tz, format)
  return format
}

export function isTimeZone(name: string): boolean {
  try {
    formatIn(name)
    return true
  } catch {
    return false
  }
}

/** What clocks in the zone show at that moment, as `2026-03-01T14:05:09`. */
export function toWallClock(time: number, tz: string): string {
  return formatIn(tz).format(time).replace(' ', 'T')
}

/** How far the zone's clocks are ahead of UTC at that moment, in ms. */
export function offsetAt(time: number, tz: string): number {
  return Date.parse(`${toWallClock(time, tz)}Z`) - Math.floor(time / 1000) * 1000
}

/**
 * The moment at which clocks in the zone show `2026-03-01T14:05`, or NaN if that is no date.
 * A time that occurs twice gives the first; one that is skipped moves forward by the gap.
 */
export function fromWallClock(wallClock: string, tz: string): number {
  const asUtc = Date.parse(`${wallClock}Z`)
  if (Number.isNaN(asUtc)) return NaN
  const before = asUtc - offsetAt(asUtc - DAY_MS, tz)
  const after = asUtc - offsetAt(asUtc + DAY_MS, tz)
  return [before, after].find((time) => time + offsetAt(time, tz) === asUtc) ?? before
}

/** The first moment of the zone's day that holds `time`, or of the day `daysLater` from it. */
export function startOfDay(time: number, tz: string, daysLater = 0): number {
  const date = new Date(Date.parse(toWallClock(time, tz).slice(0, 10)) + daysLater * DAY_MS)
  return fromWallClock(`${date.toISOString().slice(0, 10)}T00:00`, tz)
}

/** Like `UTC+8` or `UTC+5:30`. */
export function offsetLabel(time: number, tz: string): string {
  const minutes = Math.round(offsetAt(time, tz) / 60_000)
  if (minutes === 0) return 'UTC'
  const rest = Math.abs(minutes) % 60
  return `UTC${minutes < 0 ? '−' : '+'}${Math.floor(Math.abs(minutes) / 60)}${rest ? `:${rest}` : ''}`
}
