/** Damages one line of the sample content at a time, as an editor might, and looks at what that costs. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isMap, isSeq, LineCounter, parseDocument } from 'yaml'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { kindOf } from '../../server/website/files/layout.js'
import { listFiles } from '../../server/website/files/listFiles.js'
import { parseFile } from '../../server/website/files/parseFile.js'
import { describeProblem } from '../../server/website/files/problems.js'
import { withEveryWord, withShippedWords } from '../../server/website/files/words.js'

const ROOT = DEFAULT_SETTINGS.contentFolder
const FILES = (await listFiles(ROOT)).map(([file]) => file).filter(kindOf)

const DAMAGES: Record<string, (line: string) => string> = {
  'one space more': (line) => ` ${line}`,
  'two spaces more': (line) => `  ${line}`,
  'four spaces more': (line) => `    ${line}`,
  'one space less': (line) => line.replace(/^ /, ''),
  'two spaces less': (line) => line.replace(/^ {2}/, ''),
  'no indent': (line) => line.trimStart(),
  'a tab': (line) => line.replace(/^ */, '\t'),
  'a full-width space': (line) => line.replace(/^ ?/, '\u3000'),
  'a full-width colon': (line) => line.replace(/^([ -]*\w+): ?/, '$1：'),
  'no colon': (line) => line.replace(/^([ -]*\w+):/, '$1'),
  'no dash': (line) => line.replace(/^( *)- (?=\w+:)/, '$1  '),
  'an unclosed quote': (line) => line.replace(/^([ -]*\w+: )/, '$1"'),
  'a key given twice': (line) =>
    line.replace(/^([ -]*)(\w+): [^|].*/, (all, start, key) => `${all}\n${' '.repeat(start.length)}${key}: 1`),
  'a misspelt key': (line) => line.replace(/^([ -]*)(\w+):/, '$1$2x:'),
  'a blank title': (line) => line.replace(/^([ -]*(title|text|date|price):) .*/, '$1 " "'),
}

const read = async (file: string, lines: string[]) =>
  withEveryWord(
    file,
    await parseFile<any>(file, Buffer.from(lines.join('\n')), await withShippedWords(file, kindOf(file)!)),
  )

/** The path of what starts on a line of a sound file, by the library alone. */
function pathAt(source: string, line: number): (string | number)[] {
  const lineCounter = new LineCounter()
  const startsBy = (node: any) => lineCounter.linePos(node.range[0]).line <= line
  const isOnLine = (node: any) => lineCounter.linePos(node.range[0]).line === line
  const path = []
  for (let node: any = parseDocument(source, { lineCounter }).contents; isMap(node) || isSeq(node);) {
    const at: number = node.items.findLastIndex((item: any) => startsBy(item.key ?? item))
    const item: any = node.items[at]
    path.push(item.key?.value ?? at)
    if (isOnLine(item.key ?? item)) break
    node = item.key ? item.value : item
  }
  return path
}

/** What the line belongs to: its list entry, table row, word or link, or else its top field. */
function itemOf(file: string, typedPath: (string | number)[]) {
  // What is read is in one language, and so has no such steps.
  const path = typedPath.filter((step) => step !== 'zh' && step !== 'en')
  if (file.endsWith('texts.yaml') || file === 'settings.yaml') return path
  const isPart = (at: number) => /^(\d+|columns|labels|values)$/.test(String(path[at - 1]))
  return path.slice(0, path.findLastIndex((step, at) => typeof step === 'number' && !isPart(at)) + 1 || 1)
}

/** Whether `after` is `before` but for the item, or for what around it has nothing else to show. */
function differsOnlyIn(before: any, after: any, [step, ...rest]: (string | number)[]): boolean {
  if (step === undefined) return true
  if (!after) return false
  if (Array.isArray(before)) {
    const others = before.toSpliced(step as number, 1)
    const inner = rest.slice(0, -1).reduce((node, key) => node?.[key], before[step as number])
    const mayGo = !rest.length || inner?.length === 1
    if (mayGo && isDeepStrictEqual(after, others)) return true
    if (!isDeepStrictEqual(after.toSpliced(step as number, 1), others)) return false
  } else if (!isDeepStrictEqual({ ...before, [step]: 0 }, { ...after, [step]: 0 })) return false
  return differsOnlyIn(before[step], after[step], rest)
}

test.each([
  [30, 'keeps every banner', 60],
  [300, 'is too many to work out, but keeps the sound banners', 300],
])('a file with %i wrong indents %s', async (slips, _, least) => {
  const banners = Array.from({ length: 2 * slips }, (_, at) => [
    '  - picInfo: /media/a.svg',
    '    title:',
    `      zh: ${at}`,
    `${' '.repeat(6 + (at % 2))}en: b`,
  ])
  const { value, problems } = await read('collections/banners.yaml', ['home:', ...banners.flat()])
  const titles = value!.zh.home.map(({ title }: any) => Number(title))
  expect(titles.length).toBeGreaterThanOrEqual(least)
  expect(titles.filter((at: number) => at % 2 === 0)).toHaveLength(slips)
  expect(problems).toHaveLength(slips)
})

test('a remark without its # is named, and joins no text', async () => {
  const { value, problems } = await read('collections/departmentTypes.yaml', ['draft', '- a', 'to be decided', '- b'])
  expect([value!.zh, problems.map(({ line }) => line)]).toEqual([
    ['a', 'b'],
    [1, 3],
  ])
})

test.each(['collections/banners.yaml', 'collections/announcements.yaml', 'settings.yaml'])(
  'a stray first line in %s costs nothing, and is named',
  async (file) => {
    const lines = readFileSync(join(ROOT, file), 'utf8').split('\n')
    const { value } = await read(file, lines)
    // The cursor stands there when a file is opened, and [] is what an emptied list is left with.
    for (const first of [`s${lines[0]}`, lines[0]!.slice(1), '[]', '[', '{', 'draft', '备注：待定']) {
      const damaged = await read(file, lines.with(0, first))
      expect(damaged.value, first).toEqual(value)
      expect(damaged.problems, first).toMatchObject([{ line: 1, isNote: false }])
    }
  },
)

test('a list whose name is given twice keeps its items in their section', async () => {
  const list = (name: string, title: string) => [`${name}:`, '  - picInfo: /media/a.svg', `    title: ${title}`]
  const lines = [...list('home', 'A'), ...list('news', 'B'), ...list('home', 'C')]
  const { value, problems } = await read('collections/banners.yaml', lines)
  expect(value!.en).toMatchObject({ home: [{ title: 'A' }, { title: 'C' }], news: [{ title: 'B' }] })
  expect(problems.map((each) => describeProblem(each))).toEqual([expect.stringMatching(/:7: home is given twice/)])
})

test('an item without its dash is told from the one above it', async () => {
  const item = (dash: string) => [`      ${dash} value:`, '          zh: 一', '          en: 1', '        label: a']
  const page = [
    'title: T',
    'lead: L',
    'blocks:',
    '  - type: figures',
    '    items:',
    ...item('-'),
    ...item(' '),
    ...item('-'),
  ]
  const { value, problems } = await read('pages/home/home.yaml', page)
  expect(value!.en.blocks[0].items).toHaveLength(3)
  expect(problems.map((each) => describeProblem(each))).toEqual([expect.stringMatching(/:10: .* needs "- " before it/)])
})

const KINDS = {
  articles: /^articles/,
  collections: /^collections/,
  pages: /^pages(?!.*texts)/,
  words: /texts|^settings/,
}

test.each(Object.entries(KINDS))(
  'a damaged line in the %s costs only its own item, and is named',
  async (kind, pattern) => {
    const files = fc.constantFrom(...FILES.filter((file) => pattern.test(file)))
    const damages = fc.constantFrom(...Object.keys(DAMAGES))
    let reported = 0
    const property = fc.asyncProperty(files, fc.nat(), damages, async (file, seed, damage) => {
      const source = readFileSync(join(ROOT, file), 'utf8')
      const lines = source.split('\n')
      const at = seed % lines.length
      const damaged = DAMAGES[damage]!(lines[at]!)
      fc.pre(damaged !== lines[at] && /^\s*[^\s#]/.test(lines[at]!))
      const path = pathAt(source, at + 1)
      // A body's own words may be anything.
      fc.pre(!(path[0] === 'body' && /^ {4}/.test(lines[at]!)) || damaged.trim() === lines[at]!.trim())
      const [before, after] = [await read(file, lines), await read(file, lines.with(at, damaged))]
      const named = after.problems.filter((problem) => !before.problems.some((old) => isDeepStrictEqual(old, problem)))
      const story = `${file}:${at + 1} with ${damage}:\n${damaged}\n${named.map((each) => describeProblem(each)).join('\n')}`
      if (isDeepStrictEqual(after.value, before.value) && !named.length) return
      reported++

      const item = kind === 'articles' ? [] : itemOf(file, path)
      const isNear = ({ line = 0, field = [] }: any) =>
        Math.abs(line - at - 1) <= 1 || item.every((step, index) => field[index] === step)
      expect(named.some(isNear), story).toBe(true)
      // A key that is misspelt is a new word, beside the one that is now missing.
      if (kind === 'words' && damage === 'a misspelt key' && item.length === path.length) item.pop()
      for (const language of ['zh', 'en'] as const) {
        expect(differsOnlyIn(before.value![language], after.value?.[language], item), story).toBe(true)
      }
    })
    await fc.assert(property, { seed: 16, numRuns: 250, endOnFailure: true })
    expect(reported).toBeGreaterThan(100)
  },
  600_000,
)
