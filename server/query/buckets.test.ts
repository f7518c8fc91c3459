import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bucketsOf, toSeries } from './buckets.js'

const HOUR = 3_600_000
const at = Date.parse
const starts = (from: string, to: string, tz: string) =>
  bucketsOf({ from: at(from), to: at(to), tz }).starts.map((time) => new Date(time).toISOString().slice(5, 16))

test('hours follow a half-hour zone', () => {
  expect(starts('2026-03-10T00:10Z', '2026-03-11T00:10Z', 'Asia/Kolkata').slice(0, 2)).toEqual([
    '03-09T23:30',
    '03-10T00:30',
  ])
})

test('days follow a change of clocks, also one at midnight', () => {
  expect(starts('2026-03-07T12:00Z', '2026-03-12T12:00Z', 'America/New_York').slice(1, 3)).toEqual([
    '03-08T05:00',
    '03-09T04:00',
  ])
  expect(starts('2026-09-05T12:00Z', '2026-09-10T12:00Z', 'America/Santiago').slice(1, 3)).toEqual([
    '09-06T04:00',
    '09-07T03:00',
  ])
})

test.each([
  [2 * HOUR, 'minute'],
  [2 * HOUR + 1, 'fiveMinutes'],
  [12 * HOUR + 1, 'hour'],
  [96 * HOUR, 'hour'],
  [96 * HOUR + 1, 'day'],
])('%d ms is cut by the %s', (to, unit) => {
  expect(bucketsOf({ from: 0, to, tz: 'UTC' }).unit).toBe(unit)
})

test('each day bucket begins when the date changes in its zone', () => {
  const zones = [
    'Asia/Shanghai',
    'Asia/Kathmandu',
    'America/Havana',
    'America/Santiago',
    'Australia/Lord_Howe',
    'Africa/Cairo',
  ]
  fc.assert(
    fc.property(fc.constantFrom(...zones), fc.integer({ min: at('2025-01-01'), max: at('2027-01-01') }), (tz, from) => {
      const { format } = new Intl.DateTimeFormat('en-CA', { timeZone: tz })
      const days = bucketsOf({ from, to: from + 60 * 24 * HOUR, tz }).starts
      expect(format(days[0])).toBe(format(from))
      days.forEach((start, i) => {
        expect(format(start - 1)).not.toBe(format(start))
        if (i) expect(format(start - 1)).toBe(format(days[i - 1]))
      })
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('an empty bucket is there, as empty', () => {
  expect(toSeries({ unit: 'hour', starts: [0, HOUR] }, [{ bucket: HOUR, n: 2 }], { n: 0 }).points).toEqual([
    { time: 0, n: 0 },
    { time: HOUR, n: 2 },
  ])
})
