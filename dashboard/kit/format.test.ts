import { expect, test } from 'vitest'
import { createFormat, share } from './format.js'

const NOW = Date.parse('2026-03-01T18:45:09Z')
const en = createFormat('en', 'Asia/Kolkata', () => NOW)
const zh = createFormat('zh', 'Asia/Shanghai', () => NOW)

test('nothing to show is a dash, never NaN', () => {
  const { bucket: _, ...formatters } = en
  for (const format of Object.values(formatters)) {
    expect([null, undefined, NaN, Infinity, share(0, 0)].map(format)).toEqual(['–', '–', '–', '–', '–'])
  }
})

test('times are in the named zone, whatever the machine has', () => {
  expect(en.dateTime(NOW)).toBe('2026-03-02 00:15:09')
  expect(zh.short(NOW)).toBe('3月2日 02:45')
  expect(en.bucket(Date.parse('2026-03-01T18:30Z'), 'hour')).toBe('2 Mar')
  expect(en.bucket(Date.parse('2026-03-01T19:30Z'), 'hour')).toBe('01:00')
})

test.each([
  [0, '0 ms'],
  [999.4, '999 ms'],
  [999.6, '1 s'],
  [1254, '1.25 s'],
  [59_949, '59.9 s'],
  [59_950, '1 min'],
  [185_000, '3 min 5 s'],
  [3_599_600, '1 h'],
  [180_000_000, '2 d 2 h'],
])('%d ms reads %s', (ms, text) => {
  expect(en.duration(ms)).toBe(text)
})

test('numbers follow the language, and a tiny share is not shown as none', () => {
  expect([en.compact(12_345), zh.compact(12_345), en.number(12_345)]).toEqual(['12.3K', '1.2万', '12,345'])
  expect([0, 0.0004, 0.1234].map(en.percent)).toEqual(['0%', '<0.1%', '12.3%'])
  expect([0, 999, 1500, 2e9].map(en.bytes)).toEqual(['0 B', '999 B', '1.5 KB', '2 GB'])
})

test('a record from a clock slightly ahead is not in the future', () => {
  expect([en.ago(NOW + 20_000), zh.ago(NOW - 300_000)]).toEqual(['just now', '5分钟前'])
})
