import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readMarkdown } from '../tests/support/markdown.js'
import { codeBlock, codeSpan, cutMarkdown, visible } from './markdown.js'

const PIECES = [
  '`',
  '```',
  '````',
  '```text',
  '~~~',
  '\n',
  '\n\n',
  '\r',
  '\u2028',
  ' ',
  '    ',
  '\\',
  '# ',
  '\ud83d',
  '😀',
]
const MARKUP = ['@team', '<img src=x>', '[a](https://example.com)', '![a](b)', '<https://example.com>', '中文']
const hostile = fc.array(fc.constantFrom(...PIECES, ...MARKUP), { maxLength: 12 }).map((parts) => parts.join(''))
const RUNS = { seed: 15, numRuns: 500 }

const documentOf = ([a, b, c, d]: string[]) =>
  `# x ${codeSpan(a!)}\n\n${codeBlock(b!)}\n\n- x ${codeSpan(c!)} x\n\n${codeBlock(d!)}\n\nx`
const documents = fc.array(hostile, { minLength: 4, maxLength: 4 }).map(documentOf)

test('no text gets out of its code', () => {
  fc.assert(
    fc.property(documents, (markdown) => {
      const { prose, links, embedded } = readMarkdown(markdown)
      expect([prose.replace(/\s/g, ''), links, embedded]).toEqual(['xxxx', [], []])
    }),
    RUNS,
  )
})

test('nor does any once it is cut, and the notice stays outside', () => {
  fc.assert(
    fc.property(documents, fc.integer({ min: 20, max: 200 }), (markdown, max) => {
      const short = cutMarkdown(markdown, 'cut', (text) => text.length <= max)
      const { prose, links, embedded } = readMarkdown(short)
      expect(short.length).toBeLessThanOrEqual(max)
      expect(prose.replace(/\s/g, '')).toMatch(markdown.length > max ? /^x*cut$/ : /^xxxx$/)
      expect([links, embedded]).toEqual([[], []])
    }),
    RUNS,
  )
})

test('code keeps its text, and a long block is cut within', () => {
  expect(readMarkdown(`${codeSpan('`a` b')}\n\n${codeBlock('```\n\tc')}`).code).toEqual(['`a` b', '```\n\tc\n'])
  expect(cutMarkdown(codeBlock('a'.repeat(99)), 'cut', ({ length }) => length <= 22)).toBe('```text\naaaaa\n```\n\ncut')
})

test('unseen characters are spelled out, and JSON still means the same', () => {
  const text = 'a\u202eb\u{e0041}\u001b[2J 👩‍💻 中文'
  expect(visible(text)).toBe('a\\u202eb\\udb40\\udc41\\u001b[2J 👩‍💻 中文')
  expect(JSON.parse(visible(JSON.stringify(text)))).toBe(text)
})
