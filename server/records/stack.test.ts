import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseStack, plainFunctionName } from './stack.js'

const SEEDED = { seed: 6, numRuns: 300 }
const APP = 'https://shop.example.com:8443/assets/app-Bx3k9QaZ.js'

const framesOf = (stack: string) =>
  parseStack(stack)[0]!.frames.map(
    (frame) => `${plainFunctionName(frame.function)} ${frame.url} ${frame.line} ${frame.column}`,
  )

describe('formats', () => {
  test.each([
    ['V8', `    at Basket.total (${APP}:1:20)`, `total ${APP} 1 20`],
    ['V8, anonymous', `    at ${APP}:1:20`, ` ${APP} 1 20`],
    ['V8, a listener', `    at HTMLButtonElement.<anonymous> (${APP}:1:20)`, ` ${APP} 1 20`],
    ['V8, async', `    at async ${APP}:1:20`, ` ${APP} 1 20`],
    ['V8, a constructor', `    at new Basket (${APP}:1:20)`, `Basket ${APP} 1 20`],
    ['V8, an alias', `    at Object.total [as sum] (${APP}:1:20)`, `total ${APP} 1 20`],
    ['V8, eval', `    at eval (eval at run (${APP}:1:20), <anonymous>:1:1)`, ` ${APP} 1 20`],
    [
      'V8, brackets in the path',
      '    at page (https://a.example/(shop)/page.js:1:20)',
      'page https://a.example/(shop)/page.js 1 20',
    ],
    ['Firefox', `total@${APP}:1:20`, `total ${APP} 1 20`],
    ['Firefox, a closure', `total/<@${APP}:1:20`, ` ${APP} 1 20`],
    ['Firefox, async', `async*total@${APP}:1:20`, `total ${APP} 1 20`],
    ['Firefox, eval', `@${APP} line 3 > eval:1:1`, ` ${APP} 3 0`],
    ['Firefox, @ in the path', 'f@https://a.example/@vue/x.js:1:20', 'f https://a.example/@vue/x.js 1 20'],
    ['Safari, top level', `global code@${APP}:1:20`, ` ${APP} 1 20`],
    ['Safari, a module', `module code@${APP}:1:20`, ` ${APP} 1 20`],
    ['Safari, no name', `${APP}:1:20`, ` ${APP} 1 20`],
    ['Safari, after native code', `forEach@[native code]\ntotal@${APP}:1:20`, `total ${APP} 1 20`],
    ['CRLF', `Error: x\r\n    at total (${APP}:1:20)\r\n`, `total ${APP} 1 20`],
  ])('%s', (_name, stack, frame) => expect(framesOf(stack)).toEqual([frame]))

  test('a message is not taken for a frame', () => {
    expect(
      framesOf(`Error: ask mei@example.com:80:1 or x@${APP}:1:2\nat noon\n    at Array.map (<anonymous>)`),
    ).toEqual([])
  })

  test('each cause is a section', () => {
    const sections = parseStack(`Error: a\nb\n    at f (${APP}:1:2)\nCaused by: TypeError: c\ng@${APP}:3:4`)
    expect(sections).toMatchObject([
      { heading: 'Error: a\nb', frames: [{ function: 'f' }] },
      { heading: 'TypeError: c', frames: [{ function: 'g' }] },
    ])
  })
})

const PIECES = [
  'at ',
  ' (',
  ')',
  '@',
  ':',
  '1',
  ':1',
  '\n',
  'eval at ',
  ' line 1 > ',
  'https://',
  '/',
  '.js',
  ' ',
  'a',
  '<',
  '\nCaused by: ',
]
const piece = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 }))

describe('properties', () => {
  test('never throws, and every frame has a place', () => {
    const check = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      for (const { url, line, column } of parseStack(pieces.join('')).flatMap(({ frames }) => frames)) {
        expect(url !== '' && Number.isSafeInteger(line) && Number.isSafeInteger(column)).toBe(true)
      }
    })
    fc.assert(check, { ...SEEDED, numRuns: 2000 })
  })

  test('reads back the frames that any engine writes', () => {
    const frame = fc.record({
      function: fc.stringMatching(/^[a-zA-Z_$][\w$]{0,12}$/),
      url: fc.webUrl({ withQueryParameters: true }),
      line: fc.integer({ min: 1, max: 1e6 }),
      column: fc.integer({ min: 1, max: 1e7 }),
    })
    const check = fc.property(fc.array(frame, { minLength: 1, maxLength: 10 }), fc.boolean(), (frames, isV8) => {
      const lines = frames.map(({ function: name, url, line, column }) =>
        isV8 ? `    at ${name} (${url}:${line}:${column})` : `${name}@${url}:${line}:${column}`,
      )
      expect(parseStack(['TypeError: x', ...lines].join('\n'))).toEqual([{ heading: 'TypeError: x', frames, isV8 }])
    })
    fc.assert(check, SEEDED)
  })

  test('takes linear time on long lines', () => {
    const LENGTH = 2000
    const SCALE = 64
    /** The quickest of a few tries, in this process's CPU time, so that a busy machine does not count. */
    function cost(text: string, repeats: number): number {
      const tries = [0, 1, 2].map(() => {
        const start = process.cpuUsage()
        for (let i = 0; i < repeats; i++) parseStack(text)
        const { user, system } = process.cpuUsage(start)
        return user + system
      })
      return Math.min(...tries)
    }
    const inLine = fc.constantFrom(...PIECES.filter((text) => !text.includes('\n')))
    const run = fc.array(inLine, { minLength: 1, maxLength: 4 })
    const check = fc.property(
      fc.constantFrom('', 'at ', 'at f (eval at ', 'f@https://'),
      run,
      fc.constantFrom('', ')', ':1:1', '!'),
      (head, body, tail) => {
        const line = (length: number) => head + ''.padEnd(length, body.join('')) + tail
        // The same text in all, as one line or as many. Quadratic time would make the first 64 times slower.
        expect(cost(line(LENGTH * SCALE), 1)).toBeLessThan(8 * cost(line(LENGTH), SCALE) + 10_000)
      },
    )
    fc.assert(check, { ...SEEDED, numRuns: 150 })
  })
})
