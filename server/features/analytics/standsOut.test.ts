import { expect, test } from 'vitest'
import { standsOut } from './standsOut.js'

test.each([
  ['five of ten against none of ten', [5, 10, 0, 10], true],
  ['only four who met it', [4, 10, 0, 1000], false],
  ['only nine drop-outs', [9, 9, 0, 1000], false],
  ['only nine who went on', [500, 1000, 0, 9], false],
  ['a gap that chance could give (z = 2.46)', [38, 100, 22, 100], false],
  ['a gap that it hardly could (z = 2.61)', [39, 100, 22, 100], true],
  ['a certain gap of five points', [500, 10_000, 0, 10_000], true],
  ['a certain gap just under five points', [499, 10_000, 0, 10_000], false],
  ['a fault that everybody met', [50, 50, 50, 50], false],
])('%s', (_, [metDropped, dropped, metContinued, continued], expected) => {
  expect(standsOut({ dropped: metDropped, continued: metContinued }, { dropped, continued })).toBe(expected)
})
