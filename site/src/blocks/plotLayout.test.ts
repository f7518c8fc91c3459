import { expect, test } from 'vitest'
import { scaleOver } from './plotLayout.js'

test.each([
  { values: [13.3, 16.3], marks: [13, 14, 15, 16, 17] },
  { values: [0, 4.1], marks: [0, 1, 2, 3, 4, 5] },
  { values: [0, 26_840], marks: [0, 5000, 10_000, 15_000, 20_000, 25_000, 30_000] },
  { values: [0.3, 0.7], marks: [0.3, 0.4, 0.5, 0.6, 0.7] },
  { values: [-5, 4], marks: [-6, -4, -2, 0, 2, 4] },
  { values: [25, 25], marks: [25, 26] },
  { values: [0], marks: [0, 0.1] },
  { values: [], marks: [0, 0.1] },
])('the scale over $values has round marks that just cover them', ({ values, marks }) => {
  expect(scaleOver(values)).toEqual(marks)
})
