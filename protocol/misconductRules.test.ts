import fc from 'fast-check'
import { expect, test } from 'vitest'
import { attachmentFault, fieldFault, mainlandPhone, tidyReport } from './misconductRules.js'

test.each([
  '13800138000',
  ' 138 0013 8000 ',
  '138-0013-8000',
  '１３８００１３８０００',
  '+86 138 0013 8000',
  '＋８６　１３８－００１３－８０００',
  '0086-13800138000',
  '(+86) 138.0013.8000',
  '\u202d+86 138\u20110013\u20118000\u202c',
])('reads the phone number %j', (typed) => {
  expect(mainlandPhone(typed)).toBe('13800138000')
})

test.each(['', '1380013800', '138001380001', '23800138000', '+1 138 0013 8000', '+86 +86 13800138000', '1380013800a'])(
  'refuses the phone number %j',
  (typed) => expect(mainlandPhone(typed)).toBeUndefined(),
)

test('prefix, separators and width never change a number', () => {
  const separators = fc.array(fc.constantFrom('', ' ', '-', '\u3000', '–'), { minLength: 15, maxLength: 15 })
  const typing = [fc.stringMatching(/^1\d{10}$/), fc.constantFrom('', '+86', '0086'), separators, fc.boolean()] as const
  fc.assert(
    fc.property(...typing, (digits, prefix, between, wide) => {
      const marks = [...(prefix + digits)].map((mark) => String.fromCharCode(mark.charCodeAt(0) + (wide ? 0xfee0 : 0)))
      expect(mainlandPhone(marks.map((mark, index) => mark + between[index]).join(''))).toBe(digits)
    }),
    { seed: 1 },
  )
})

test('tidying keeps the words, and drops the reporter from an anonymous report', () => {
  const typed = { content: ' 第一行：Ａ\r\n第二行 ', reporterName: '甲', reporterEmail: 'ａ＠example。com' }
  expect(tidyReport(typed)).toMatchObject({
    content: '第一行：Ａ\n第二行',
    reporterEmail: 'a@example.com',
    subject: '',
  })
  expect(tidyReport({ ...typed, anonymous: true })).toMatchObject({ reporterName: '', reporterEmail: '' })
})

test('limits hold on both sides', () => {
  expect(fieldFault('content', '字'.repeat(5000))).toBeUndefined()
  expect(fieldFault('content', '字'.repeat(5001))?.en).toContain('5000')
  expect(attachmentFault('A.PDF', 10 * 2 ** 20)).toBeUndefined()
  expect(attachmentFault('A.PDF', 10 * 2 ** 20 + 1)?.en).toContain('10 MB')
  expect(attachmentFault('a.pdf.exe', 1)?.en).toContain('accepted type')
})
