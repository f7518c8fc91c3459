import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../protocol/limits.js'
import type { BucketUnit, Series } from '../../protocol/reports/scope.js'
import { offsetAt, startOfDay } from '../../protocol/timeZones.js'
import { HttpError } from '../platform/http/failures.js'
import type { Scope } from './range.js'

const RANGE_MAX_DAYS = 1100

/** Each unit with the longest range that it is used for. */
const SHORT_UNITS: { unit: BucketUnit; size: number; upTo: number }[] = [
  { unit: 'minute', size: MINUTE_MS, upTo: 2 * HOUR_MS },
  { unit: 'fiveMinutes', size: 5 * MINUTE_MS, upTo: 12 * HOUR_MS },
  { unit: 'hour', size: HOUR_MS, upTo: 4 * DAY_MS },
]

export interface Buckets {
  unit: BucketUnit
  /** Each bucket's start. Pass it as the parameter `starts`. */
  starts: number[]
}

/** The start of a record's bucket. Buckets are cut here rather than in SQL, so that every report cuts them alike. */
export const bucketOf = (time: string): string => `roundDown(${time}, {starts:Array(Int64)})`

export const BUCKET = bucketOf('time')

/** The same for a time in whole minutes. No bucket is cut finer. */
export const bucketOfMinute = (minute: string): string => bucketOf(`toInt64(${minute}) * ${MINUTE_MS}`)

export function dayStarts({ from, to, tz }: Pick<Scope, 'from' | 'to' | 'tz'>): number[] {
  if (to - from > RANGE_MAX_DAYS * DAY_MS) {
    throw new HttpError(400, 'invalid', `A chart can span ${RANGE_MAX_DAYS} days at most.`, {
      field: 'from',
      params: { reason: 'rangeTooLong', max: RANGE_MAX_DAYS, unit: 'day' },
    })
  }
  const starts = [startOfDay(from, tz)]
  for (let start = startOfDay(from, tz, 1); start < to; start = startOfDay(start, tz, 1)) starts.push(start)
  return starts
}

/** Cuts the scope's range in its time zone, in a unit that suits its length. */
export function bucketsOf(scope: Pick<Scope, 'from' | 'to' | 'tz'>): Buckets {
  const { from, to, tz } = scope
  const short = SHORT_UNITS.find(({ upTo }) => to - from <= upTo)
  if (!short) return { unit: 'day', starts: dayStarts(scope) }
  const first = from - ((((from + offsetAt(from, tz)) % short.size) + short.size) % short.size)
  const length = Math.max(1, Math.ceil((to - first) / short.size))
  return { unit: short.unit, starts: Array.from({ length }, (_, i) => first + i * short.size) }
}

/** Makes a series from rows selected with `${BUCKET} AS bucket`, giving `empty` to each bucket without one. */
export function toSeries<Point extends object>(
  { unit, starts }: Buckets,
  rows: (Point & { bucket: number })[],
  empty: Point,
): Series<Point> {
  const byStart = new Map(rows.map(({ bucket, ...point }) => [bucket, point as Point]))
  return { unit, points: starts.map((time) => ({ ...(byStart.get(time) ?? empty), time })) }
}
