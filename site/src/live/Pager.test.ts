import { expect, test } from 'vitest'
import { pagesToOffer } from './Pager.js'

test.each([
  [1, 7, '1 2 3 4 5 6 7'],
  [4, 8, '1 2 3 4 5 gap 8'],
  [5, 8, '1 gap 4 5 6 7 8'],
  [5, 9, '1 gap 4 5 6 gap 9'],
])('page %i of %i reads %s', (current, last, shown) => {
  expect(pagesToOffer(current, last).join(' ')).toBe(shown)
})

test('at every position the ends and neighbours are offered, and a gap stands exactly where pages are left out', () => {
  for (let last = 1; last <= 30; last++) {
    for (let current = 1; current <= last; current++) {
      const places = pagesToOffer(current, last)
      expect([places[0], places.at(-1), places.length]).toEqual([1, last, Math.min(last, 7)])
      expect(places).toEqual(expect.arrayContaining([Math.max(1, current - 1), current, Math.min(last, current + 1)]))
      places.forEach((place, at) => {
        const [before, after] = [Number(places[at - 1]), Number(places[at + 1])]
        if (place === 'gap') expect(after - before).toBeGreaterThan(2)
        else if (after) expect(after).toBe(place + 1)
      })
    }
  }
})
