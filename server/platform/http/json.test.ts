import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseJson } from './json.js'

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth)

test('sixteen levels pass and seventeen do not', () => {
  expect(JSON.stringify(parseJson(nested(16)))).toBe(nested(16))
  expect(() => parseJson(nested(17))).toThrow('16 levels')
})

test('brackets, quotes and backslashes inside strings are not nesting', () => {
  const awkward = fc.string({ unit: fc.constantFrom('[', '{', '"', '\\', ']', 'a'), maxLength: 80, size: 'max' })
  fc.assert(
    fc.property(fc.array(awkward), (texts) => {
      expect(parseJson(JSON.stringify(texts))).toEqual(texts)
      expect(() => parseJson(`[${JSON.stringify(texts)},${nested(16)}]`)).toThrow('16 levels')
    }),
    { seed: 1 },
  )
})
