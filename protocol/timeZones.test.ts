import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fromWallClock, offsetLabel, startOfDay, toWallClock } from './timeZones.js'

const at = Date.parse

test.each([
  ['Asia/Shanghai', '2026-03-02T02:45:00', '2026-03-01T16:00Z', 'UTC+8'],
  ['Asia/Kolkata', '2026-03-02T00:15:00', '2026-03-01T18:30Z', 'UTC+5:30'],
  ['America/St_Johns', '2026-03-01T15:15:00', '2026-03-01T03:30Z', 'UTC−3:30'],
  ['UTC', '2026-03-01T18:45:00', '2026-03-01T00:00Z', 'UTC'],
])('reads clock, midnight and offset in %s', (tz, wallClock, midnight, offset) => {
  const time = at('2026-03-01T18:45Z')
  expect(toWallClock(time, tz)).toBe(wallClock)
  expect(startOfDay(time, tz)).toBe(at(midnight))
  expect(offsetLabel(time, tz)).toBe(offset)
})

test('a repeated time is the first, and a skipped one moves forward', () => {
  expect(fromWallClock('2026-11-01T01:30', 'America/New_York')).toBe(at('2026-11-01T05:30Z'))
  expect(fromWallClock('2026-03-08T02:30', 'America/New_York')).toBe(at('2026-03-08T07:30Z'))
})

test('days are counted by the calendar across a change of clocks', () => {
  expect(startOfDay(at('2026-03-10T12:00Z'), 'America/New_York', -6)).toBe(at('2026-03-04T05:00Z'))
  expect(startOfDay(at('2026-09-06T12:00Z'), 'America/Santiago')).toBe(at('2026-09-06T04:00Z'))
})

test('a half-typed date is NaN', () => {
  expect(fromWallClock('', 'UTC')).toBeNaN()
})

test('a wall clock leads back to a moment that shows it', () => {
  const zones = fc.constantFrom('Europe/London', 'Australia/Lord_Howe', 'Asia/Kathmandu', 'Pacific/Kiritimati')
  const holds = fc.property(fc.integer({ min: at('2020'), max: at('2030') }), zones, (time, tz) => {
    const shown = toWallClock(time, tz)
    expect(toWallClock(fromWallClock(shown, tz), tz)).toBe(shown)
  })
  fc.assert(holds, { seed: 1 })
})
