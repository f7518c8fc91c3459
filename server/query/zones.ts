import { LRUCache } from 'lru-cache'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../protocol/limits.js'

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
})

export function isTimeZone(zone: string): boolean {
  try {
    formats.memo(zone)
    return true
  } catch {
    return false
  }
}

/** What a clock in the zone shows at `time`, as if that were UTC. */
export function wallTime(time: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(formats.memo(zone).format(time)) ?? []
  const offset = Number(hours) * HOUR_MS + Number(minutes) * MINUTE_MS + Number(seconds) * SECOND_MS
  return sign === '-' ? time - offset : time + offset
}

/** The first instant of the day that holds `time`. Where clocks change at midnight, that may be 01:00. */
export function startOfDay(time: number, zone: string): number {
  const midnight = Math.floor(wallTime(time, zone) / DAY_MS) * DAY_MS
  const candidates = [time - DAY_MS, time, time + DAY_MS].map((near) => midnight - (wallTime(near, zone) - near))
  return Math.min(...candidates.filter((start) => wallTime(start, zone) >= midnight))
}

/** The start of the day after the one that begins at `dayStart`. A day has 23 to 25 hours. */
export function nextDay(dayStart: number, zone: string): number {
  return startOfDay(dayStart + DAY_MS + 6 * HOUR_MS, zone)
}
