import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatAmount, formatBytes, formatDate } from './format.js'

test.each([
  [0, '0.00', '0.00'],
  [25.036, '25.04', '25.04'],
  [10_000, '10,000.00', '10,000.00'],
  [10_001, '1.00万', '0.01 million'],
  [100_000_000, '10,000.00万', '100.00 million'],
  [100_000_001, '1.00亿', '100.00 million'],
  [26_840_000_000, '268.40亿', '26,840.00 million'],
  [-430_000_000, '-4.30亿', '-430.00 million'],
  [' １２３４５６ ', '12.35万', '0.12 million'],
])('formats %s', (value, chinese, english) => {
  expect([formatAmount(value, 'zh-CN'), formatAmount(value, 'en')]).toEqual([chinese, english])
})

test.each([undefined, null, '', '  ', 'abc', '12元', NaN, Infinity, true])(
  'asks for a number when given %s',
  (value) => {
    expect(formatAmount(value, 'zh-CN')).toBe('请传入数值格式的数据')
    expect(formatAmount(value, 'en')).toBe('请传入数值格式的数据')
  },
)

test('the figure shown, times its unit, is the amount', () => {
  const units = { '': 1, 万: 1e4, 亿: 1e8, ' million': 1e6 }
  const property = fc.property(
    fc.integer({ min: -1e12, max: 1e12 }),
    fc.constantFrom('zh-CN', 'en'),
    (amount, language) => {
      const [, figure, unit] = /^(-?[\d,]+\.\d\d)(.*)$/.exec(formatAmount(amount, language))
      expect(Math.abs(figure.replaceAll(',', '') - amount / units[unit])).toBeLessThan(0.00501)
    },
  )
  fc.assert(property, { seed: 1 })
})

test('writes dates and file sizes for people', () => {
  expect(formatDate('2026-01-01')).toBe('2026年1月1日')
  expect([formatBytes(1), formatBytes(21_000), formatBytes(1_572_864)]).toEqual(['1 KB', '21 KB', '1.5 MB'])
})
