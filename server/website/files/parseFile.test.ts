import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { z } from 'zod'
import { articleSchema } from './articleSchema.js'
import { pageSchema } from './pageSchemas.js'
import { parseFile } from './parseFile.js'
import { describeProblem } from './problems.js'
import { date, number, text } from './values.js'

const ARTICLE = `type: company
date: 2026-03-08
title:
  zh: 开放日
  en: Open day
summary: 1.10
body: |
  ## Café
  First.

  - one
  - two
`

const parse = (source: string | Buffer, schema: z.ZodType = articleSchema) =>
  parseFile<any>('a.yaml', Buffer.from(source), schema)
const problems = (source: string | Buffer, schema?: z.ZodType) => parse(source, schema).problems.map(describeProblem)

test('gives each language its own text, and plain values to both as typed', () => {
  const { zh, en } = parse(ARTICLE).value!
  expect([zh.title, en.title, zh.summary, en.summary]).toEqual(['开放日', 'Open day', '1.10', '1.10'])
  expect(en.body).toEqual([
    { type: 'heading', text: 'Café' },
    { type: 'paragraph', text: 'First.' },
    { type: 'list', items: ['one', 'two'] },
  ])
})

test.each<[string, string | Buffer]>([
  ['a byte order mark', `\ufeff${ARTICLE}`],
  ['CRLF', ARTICLE.replaceAll('\n', '\r\n')],
  ['CR', ARTICLE.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${ARTICLE}`, 'utf16le')],
  ['decomposed accents', ARTICLE.normalize('NFD')],
  ['no-break spaces', ARTICLE.replaceAll(' ', '\u00a0')],
  ['trailing spaces', ARTICLE.replaceAll('\n', '  \n')],
  ['a Chinese date', ARTICLE.replace('2026-03-08', '２０２６年3月8日')],
  ['a date with slashes', ARTICLE.replace('2026-03-08', '2026/3/8')],
  ['capitals', ARTICLE.replace('company', 'Company')],
  ['a field left empty', `picInfo:\n${ARTICLE}`],
  ['a comment', ARTICLE.replace('Open day', 'Open day # check this')],
])('reads a file with %s like a clean one', (_, source) => {
  expect(parse(source)).toEqual(parse(ARTICLE))
})

test.each([
  ['  en: Open day\n', '', 'a.yaml:3: title.en is missing'],
  ['summary', 'summery', 'a.yaml:6: summery is not a known field'],
  ['summary: 1.10\n', '', 'a.yaml: summary is missing'],
  ['03-08', '02-30', 'a.yaml:2: date must be a real date'],
  ['2026-03-08', '03/08/2026', 'a.yaml:2: date must be a real date, year first'],
  ['company', 'firm', 'a.yaml:1: type must be one of company, industry'],
  ['company', 'event', 'event goes with "type: event"'],
  ['Open day', 'Ranked #1 again', 'a.yaml:5: would lose "#1 again" as a comment'],
  ['Open day', 'Open day: come', 'a.yaml:5: is not valid YAML'],
  ['summary: ', 'summary：', 'ASCII colon'],
  ['1.10', '{ zh: 好, en: Well, well }', 'a.yaml:6: summary.well cannot stand beside zh and en'],
  ['1.10', '*starred', 'in quotes'],
  ['1.10', '&loop [*loop]', 'a.yaml: nests more than 16 levels'],
  ['summary', 'picInfo: farm.svg\nsummary', "a.yaml:6: picInfo must be a file's address"],
  [ARTICLE, '', 'a.yaml: is empty'],
])('names the mistake when %j becomes %j', (right, wrong, expected) => {
  const source = ARTICLE.replace(right, wrong)
  expect(problems(source).join('\n')).toContain(expected)
  expect(parse(source).value).toBeUndefined()
})

test('refuses a file in GBK rather than guess', () => {
  expect(problems(Buffer.from('title: \xba\xcc\xd4\xad', 'latin1'))).toEqual([expect.stringContaining('not in UTF-8')])
})

test('checks the blocks of a page, counting from 1', () => {
  const blocks = [
    { type: 'table', columns: ['a', 'b'], rows: [['1', '2'], ['3']] },
    { type: 'chart', kind: 'bar', unit: '', labels: ['a'], series: [{ name: 'n', values: [1, 2] }] },
    { type: 'carousel' },
  ]
  expect(problems(stringify({ title: 't', lead: 'l', blocks }), pageSchema)).toEqual([
    'a.yaml:11: blocks[1].rows[2] has 1 cells for 2 columns',
    'a.yaml:19: blocks[2].series[1].values has 2 values for 1 labels',
    expect.stringMatching(/^a.yaml:22: blocks\[3\].type must be one of text, feature/),
  ])
})

test('a comma in a number counts only between thousands', () => {
  const read = (typed: string) => number.safeParse(typed).data
  expect(['1,234,567.5', '１２．５', '−3', '1,5', '0,125', '12万'].map(read)).toEqual([
    1234567.5,
    12.5,
    -3,
    ...Array(3),
  ])
})

test('any text and any date come back as written', () => {
  const schema = z.object({ text, date })
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2999-12-31'), noInvalidDate: true })
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), days, (words, day) => {
      const value = { text: words.normalize().trim(), date: day.toJSON().slice(0, 10) }
      expect(parse(stringify(value), schema).value?.en).toEqual(value)
    }),
    { seed: 1 },
  )
})

test('a damaged file gives a value or a problem, and never throws', () => {
  const damage = fc.string({ unit: fc.constantFrom(...':-#&*!|>[]{},"\'\n\t a') })
  fc.assert(
    fc.property(fc.nat(ARTICLE.length), damage, (at, inserted) => {
      const { value, problems } = parse(ARTICLE.slice(0, at) + inserted + ARTICLE.slice(at))
      expect(problems.length === 0).toBe(value !== undefined)
    }),
    { seed: 1, numRuns: 300 },
  )
})
