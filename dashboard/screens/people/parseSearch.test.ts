import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseSearch } from './parseSearch.js'

const NOW = Date.parse('2026-03-10T15:00:00+08:00')
const parse = (typed: string, tz = 'Asia/Shanghai') => parseSearch(typed, tz, NOW)

test.each([
  ['123 14:05', '123', '2026-03-10T14:05', true],
  ['  123　１４：０５ ', '123', '2026-03-10T14:05', true],
  ['14:05 123', '123', '2026-03-10T14:05', true],
  ['123 15:01', '123', '2026-03-09T15:01', true],
  ['Ann Lee 2:05 PM', 'Ann Lee', '2026-03-10T14:05', true],
  ['123 12:30am', '123', '2026-03-10T00:30', true],
  ['张三 下午2点05分', '张三', '2026-03-10T14:05', true],
  ['张三 昨天14:05', '张三', '2026-03-09T14:05', false],
  ['123 Yesterday 9:05:30', '123', '2026-03-09T09:05:30', false],
  ['123 2026-02-01 14:05', '123', '2026-02-01T14:05', false],
  ['123 2026-02-01T14:05', '123', '2026-02-01T14:05', false],
  ['123 12月31日 14:05', '123', '2025-12-31T14:05', false],
  ['3-1 14:05', '3-1', '2026-03-10T14:05', true],
  ['124 at 14:03', '124', '2026-03-10T14:03', true],
  ['124 @14:03', '124', '2026-03-10T14:03', true],
  ['124 3pm', '124', '2026-03-10T15:00', true],
  ['124 around 2.30 p.m.', '124', '2026-03-10T14:30', true],
  ['124, 14:03', '124', '2026-03-10T14:03', true],
  ['124，14:03', '124', '2026-03-10T14:03', true],
  ['124 Dec 25 15:03', '124', '2025-12-25T15:03', false],
  ['124 on December 25th, 2024 at 3pm', '124', '2024-12-25T15:00', false],
  ['124 25 Dec 15:03', '124', '2025-12-25T15:03', false],
  ['124 15:03 yesterday', '124', '2026-03-09T15:03', false],
  ['Lee, May 14:03', 'Lee, May', '2026-03-10T14:03', true],
  ['ann@example.com at 9am', 'ann@example.com', '2026-03-10T09:00', true],
  ['yesterday 9:05 Ann Lee', 'Ann Lee', '2026-03-09T09:05', false],
  ['张三昨天下午3点半', '张三', '2026-03-09T15:30', false],
  ['124在14:03左右', '124', '2026-03-10T14:03', true],
  ['小于 14:03', '小于', '2026-03-10T14:03', true],
  ['于 14:03', '于', '2026-03-10T14:03', true],
  ['用户12 中午11点', '用户12', '2026-03-10T11:00', true],
  ['124 2026-03-01T06:05:09.120Z', '124', '2026-03-01T14:05:09.120', false],
])('reads "%s"', (typed, who, wallClock, anyDay) => {
  expect(parse(typed)).toEqual({ who, at: Date.parse(`${wallClock}+08:00`), anyDay })
})

test.each(['123', 'Ann Lee', '14:05', '123 25:05', '123 14:65', '123 2026-02-30 14:05', 'Sam 3', '用户12', 'a@b.c'])(
  '"%s" is only a name',
  (who) => {
    expect(parse(who)).toEqual({ who })
  },
)

test('the time is read in the chosen zone', () => {
  expect(parse('123 12:05', 'Asia/Kolkata').at).toBe(Date.parse('2026-03-10T12:05+05:30'))
})

test('any time of day gives a moment in the last 24 hours, and leaves the name whole', () => {
  const property = fc.property(fc.stringMatching(/^\w{1,12}$/), fc.nat(23), fc.nat(59), (name, hour, minute) => {
    const { who, at } = parse(`${name} ${hour}:${String(minute).padStart(2, '0')}`)
    expect([who, NOW - at! >= 0 && NOW - at! < 86_400_000]).toEqual([name, true])
  })
  fc.assert(property, { seed: 5 })
})
