import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { z } from 'zod'
import { ARTICLE as ARTICLE_FILE, PAGE } from './layout.js'
import { parseFile } from './parseFile.js'
import { describeProblem } from './problems.js'
import type { FileKind } from './salvage.js'
import { anyText, date, number } from './values.js'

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

const parse = (source: string | Buffer, kind: FileKind = ARTICLE_FILE) =>
  parseFile<any>('a.yaml', Buffer.from(source), kind)
const problems = async (source: string | Buffer, kind?: FileKind) =>
  (await parse(source, kind)).problems.map((problem) => describeProblem(problem))

test('gives each language its own text, and plain values to both as typed', async () => {
  const { zh, en } = (await parse(ARTICLE)).value!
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
  ['a comment after a date', ARTICLE.replace('03-08', '03-08 # 3 days late')],
  ['a comment after quotes', ARTICLE.replace('Open day', '"Open day" # check this')],
  ['a comment on its own line', ARTICLE.replace('  en:', '  # check this\n  en:')],
  ['full-width spaces as indent', ARTICLE.replaceAll('\n  ', '\n\u3000')],
  ['a paragraph that starts with full-width spaces', ARTICLE.replace('## Café', '\u3000\u3000## Café')],
  ['Markdown fences', `\`\`\`yaml\n${ARTICLE}\`\`\`\n`],
  ['tabs as indent', ARTICLE.replaceAll('\n  ', '\n\t')],
  ['full-width colons', ARTICLE.replaceAll(': ', '：').replace('title:', 'title：')],
  ['colons without their space', ARTICLE.replaceAll(': ', ':')],
  ['paragraphs pasted without indent', ARTICLE.replace('  ## Café\n  First', '## Café\nFirst')],
  ['a pasted list without indent', ARTICLE.replaceAll('  - ', '- ')],
  ['a pasted heading without indent', ARTICLE.replace('  ## Café', '# Café')],
  ['a comment after the body', `${ARTICLE}# check this\n`],
  ['a ruled line', ARTICLE.replace('summary', '---\nsummary')],
  ['spaces from a chat as indent', ARTICLE.replace('  en', '\u200b\u2005\u2005en')],
  ['a text that runs on', ARTICLE.replace('Open day', 'Open\n    day')],
])('reads a file with %s like a clean one', async (_, source) => {
  expect(await problems(source)).toEqual([])
  expect((await parse(source)).value).toEqual((await parse(ARTICLE)).value)
})

test.each([
  ...[
    'No',
    'null',
    '~',
    '007',
    '1.10',
    '1e3',
    '08:30',
    'Open day: come',
    'Come:',
    'Ranked #1 again',
    '#1 in the region',
  ],
  ...['*starred', '* starred', '@home', '[Notice] Open day', '&more to come', '!important', '% of pigs', '`a', '- 5'],
  ...['> 5 kg', '"Good pork" wins', '{{year}} report', '? why', 'C# and F#'],
])('keeps the text %j as it was typed', async (title) => {
  const source = ARTICLE.replace('Open day', title)
  expect([(await parse(source)).value?.en.title, await problems(source)]).toEqual([title, []])
})

test('a text may run on to a line that has a colon', async () => {
  expect((await parse(ARTICLE.replace('Open day', 'Open at\n    gate:3'))).value?.en.title).toBe('Open at gate:3')
})

test('anchors and brackets over several lines are still YAML', async () => {
  const source = ARTICLE.replace(
    /title:.*1\.10/s,
    'title: &both\n  {\n    zh: 开放日,\n    en: Open day,\n  }\nsummary: *both',
  )
  expect((await parse(source)).value?.en).toMatchObject({ title: 'Open day', summary: 'Open day' })
})

test.each([
  ['Open day # 3', 'Open day # 3', 5, 'The whole line is shown. .a note, not a mistake.'],
  ['Open day # check this', 'Open day', 5, 'The text is shown up to the #.'],
  ['Open\n    day # 3', 'Open day', 6, 'The text is shown up to the #.'],
])('says how it read %j, and calls it a mistake if words are lost', async (typed, title, line, cost) => {
  const source = ARTICLE.replace('Open day', typed)
  expect((await parse(source)).value?.en.title).toBe(title)
  expect(await problems(source)).toEqual([expect.stringMatching(`^a.yaml:${line}: title.en holds "#.*${cost}$`)])
})

test('a # between brackets is text', async () => {
  const source = ARTICLE.replace('1.10', '{ zh: 第 #3 期, en: Open day # 3 } # a comment')
  const { zh, en } = (await parse(source)).value!
  expect([zh.summary, en.summary, await problems(source)]).toEqual(['第 #3 期', 'Open day # 3', []])
})

test('a #topic# at the end of a body is text', async () => {
  expect((await parse(`${ARTICLE}#开放日#\n`)).value?.zh.body.at(-1).text).toBe('#开放日#')
})

test.each([
  ['  en', '   en', 'a.yaml:5: title.en has the wrong indent. Start the line with 2 ordinary spaces.'],
  ['  en', 'en', 'a.yaml:5: title.en has the wrong indent. Start the line with 2 ordinary spaces.'],
  ['  en', '\u3000\u3000en', 'a.yaml:5: title.en is indented with a full-width space. Start the line with 2 ordinary'],
  ['date', '\tdate', 'a.yaml:2: date is indented with a tab. Start the line with no space.'],
  ['date:', 'date', 'a.yaml:2: date needs a colon'],
])('reads past the slip when %j becomes %j, and says how to mend it', async (right, wrong, advice) => {
  const source = ARTICLE.replace(right, wrong)
  expect((await parse(source)).value).toEqual((await parse(ARTICLE)).value)
  expect(await problems(source)).toEqual([expect.stringContaining(advice)])
})

test.each([
  ['  en: Open day\n', '', 'a.yaml:3: title.en is missing'],
  ['summary', 'summery', 'a.yaml:6: summery is not a known field'],
  ['summary: 1.10\n', '', 'a.yaml: summary is missing'],
  ['03-08', '02-30', 'a.yaml:2: date must be a real date'],
  ['2026-03-08', '03/08/2026', 'a.yaml:2: date must be a real date, year first'],
  ['company', 'firm', 'a.yaml:1: type must be one of company, industry'],
  ['company', 'event', 'event goes with "type: event"'],
  ['Open day', '', 'a.yaml:5: title.en is empty'],
  ['Open day', '""', 'a.yaml:5: title.en is empty'],
  ['Open day', '"\u3000\u200b"', 'a.yaml:5: title.en is empty'],
  ['Open day', "'Open day", 'a.yaml:5: title.en has a quote or bracket that is not closed'],
  ['Open day', '[Notice]', 'a.yaml:5: title.en must be one value'],
  ['1.10', 'zh: 好', 'a.yaml:6: summary has zh or en on the same line'],
  ['summary', 'date: 2026-03-09\nsummary', 'a.yaml:6: date is given twice'],
  ['1.10', '{ zh: 好, en: Well, well }', 'a.yaml:6: summary.well cannot stand beside zh and en'],
  ['1.10', '&loop [*loop]', 'nests more than 16 levels'],
  ['summary', 'picInfo: farm.svg\nsummary', "a.yaml:6: picInfo must be a file's address"],
  [ARTICLE, '', 'a.yaml: is empty'],
])('names the mistake when %j becomes %j', async (right, wrong, expected) => {
  const source = ARTICLE.replace(right, wrong)
  expect((await problems(source)).join('\n')).toContain(expected)
  expect((await parse(source)).value).toBeUndefined()
})

test('refuses a file in GBK rather than guess', async () => {
  expect(await problems(Buffer.from('title: \xba\xcc\xd4\xad', 'latin1'))).toEqual([
    expect.stringContaining('not in UTF-8'),
  ])
})

test('checks the blocks of a page, counting from 1', async () => {
  const blocks = [
    { type: 'table', columns: ['a', 'b'], rows: [['1', '2'], ['3']] },
    { type: 'chart', kind: 'bar', unit: '', labels: ['a'], series: [{ name: 'n', values: [1, 2] }] },
    { type: 'carousel' },
  ]
  expect(await problems(stringify({ title: 't', lead: 'l', blocks }), PAGE)).toEqual([
    'a.yaml:11: blocks[1].rows[2] has 1 cells for 2 columns. Only blocks[1].rows[2] is left out.',
    'a.yaml:19: blocks[2].series[1].values has 2 values for 1 labels. Only blocks[2] is left out.',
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

test('any text and any date come back as written', async () => {
  const kind = { schema: z.object({ text: anyText, date }), itemAt: () => [] }
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2999-12-31'), noInvalidDate: true })
  const texts = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ maxLength: 200, size: 'max' }))
  await fc.assert(
    fc.asyncProperty(texts, days, async (words, day) => {
      const value = { text: words.normalize().trim(), date: day.toJSON().slice(0, 10) }
      expect((await parse(stringify(value), kind)).value?.en).toEqual(value)
    }),
    { seed: 1, numRuns: 200, endOnFailure: true },
  )
})

test('a damaged file gives a value or a problem, and never throws', async () => {
  const damage = fc.string({ unit: fc.constantFrom(...':-#&*!|>[]{},"\'\n\t a') })
  await fc.assert(
    fc.asyncProperty(fc.nat(ARTICLE.length), damage, async (at, inserted) => {
      const { value, problems } = await parse(ARTICLE.slice(0, at) + inserted + ARTICLE.slice(at))
      expect(value !== undefined || problems.length > 0).toBe(true)
    }),
    { seed: 1, numRuns: 200, endOnFailure: true },
  )
})
