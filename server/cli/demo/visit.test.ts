import { expect, test } from 'vitest'
import { planVisits, type SampleOptions } from './plan.js'
import { playVisit } from './visit.js'

const DAY = 86_400_000
const anchor = Date.parse('2026-03-10T12:00:00Z')
const options: SampleOptions = { seed: 'a', anchor, from: anchor - 2 * DAY, to: anchor, visitorsPerDay: 10 }

const generate = (change: Partial<SampleOptions> = {}) =>
  planVisits({ ...options, ...change })
    .flatMap((visit) => playVisit(visit, { ...options, ...change }))
    .flatMap(({ records }) => records.map((record) => JSON.stringify(record)))

test('a seed gives the same records every time, and another seed others', () => {
  const records = generate()
  expect(records.length).toBeGreaterThan(500)
  expect(generate()).toEqual(records)
  expect(generate({ seed: 'b' }).filter((record) => records.includes(record))).toEqual([])
})

test('a longer range and more visitors only add records', () => {
  const more = new Set(generate({ from: anchor - 5 * DAY, to: anchor + DAY, visitorsPerDay: 20 }))
  expect(generate().filter((record) => !more.has(record))).toEqual([])
})
