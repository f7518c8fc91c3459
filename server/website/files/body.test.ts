import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inspectLine, readBody } from './body.js'
import { readLink } from './values.js'

test('keeps each text plain, with its emphasis and links beside it', () => {
  expect(readBody('See **the [plan](/en/#/details?id=a)** or https://example.com/a.')).toEqual([
    {
      type: 'paragraph',
      text: 'See the plan or https://example.com/a.',
      marks: [
        { start: 4, end: 8, bold: true },
        { start: 8, end: 12, bold: true, to: '/details?id=a' },
        { start: 16, end: 37, to: 'https://example.com/a' },
      ],
    },
  ])
})

test('reads pictures, also within a line and with full-width marks', () => {
  expect(readBody('前文！[猪舍]（/media/猪舍 (1).jpg）后文')).toEqual([
    { type: 'paragraph', text: '前文' },
    { type: 'paragraph', text: '猪舍', picInfo: `/media/${encodeURIComponent('猪舍 (1).jpg')}` },
    { type: 'paragraph', text: '后文' },
  ])
})

test('reads the brackets of a Chinese keyboard before an address', () => {
  expect(readBody('！【猪舍】（/media/a.jpg）【通知】见【报道】（/#/culture）')).toEqual(
    readBody('![猪舍](/media/a.jpg)【通知】见[报道](/#/culture)'),
  )
  expect(readBody('[【通知】开放日](/#/culture)')).toMatchObject([
    { text: '【通知】开放日', marks: [{ to: '/culture' }] },
  ])
})

test.each(['media/a.png', 'C:\\a.png', 'https://example.com/a.png'])(
  'shows no markup for the picture %s',
  (address) => {
    const line = `One ![a](${address})`
    expect([readBody(line), inspectLine(line).pictures]).toEqual([[{ type: 'paragraph', text: 'One' }], [address]])
  },
)

test('reads an unclosed address before thousands of spaces', () => {
  const text = `[a](${' '.repeat(20_000)}b`
  expect(readBody(text)).toEqual([{ type: 'paragraph', text }])
})

test('reads numbered lists as they are typed in either language', () => {
  expect(readBody('2. two\n3、*三*\n* a\n1.5 tonnes\n2026. A year')).toEqual([
    { type: 'list', start: 2, items: ['two', '三'], marks: [[], [{ start: 0, end: 1, italic: true }]] },
    { type: 'list', items: ['a'] },
    { type: 'paragraph', text: '1.5 tonnes' },
    { type: 'paragraph', text: '2026. A year' },
  ])
})

test.each(['2*3*4 m', 'a < b > c', '[注]（见下文）', '好！【注】（见下文）', '*ST 禾原', 'snake_case_name'])(
  'leaves %j as text',
  (text) => {
    expect([readBody(text), inspectLine(text)]).toEqual([[{ type: 'paragraph', text }], { pictures: [], links: [] }])
  },
)

test.each([
  ['a<br>b', '<br>'],
  ['<img src="/media/a.png">', '<img src="/media/a.png">'],
  ['**open', '**'],
  ['/media/a.png', '/media/a.png'],
  ['| a | b |', '| a | b |'],
  ['![a](/media/a.png', '![a](/media/a.png'],
  ['[a] (https://example.com)', '[a] (https://example.com)'],
])('finds the unread markup in %j', (line, markup) => {
  expect(inspectLine(line).unread).toBe(markup)
})

test.each([
  ...['/#/details?id=a', '/en/#/details?id=a', '#/details?id=a', '/details?id=a', '/en/details/?id=a'],
  ...['/watchpost/#/details?id=a', '/#/details？id＝a'],
])('takes %s for the same route', (typed) => {
  expect(readLink(typed)).toBe('/details?id=a')
})

test('makes no link of an address that the site cannot open', () => {
  expect(['javascript:void 0', '//example.com', 'example.com/a', 'https://'].map(readLink)).toEqual(Array(4))
})

test('the marks of any line lie in order inside its text', () => {
  const pieces = fc.constantFrom('*', '**', '[', '](', ')', '/a', 'x', ' ', '猪', '\\', '![', 'https://a.b')
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
      for (const block of readBody(`x${parts.join('')}`)) {
        if (block.type === 'list') continue
        const edges = [0, ...(block.marks ?? []).flatMap(({ start, end }) => [start, end]), block.text.length]
        expect(edges).toEqual(edges.toSorted((a, b) => a - b))
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})
