import { describe, expect, test } from 'vitest'
import { seededRandom, type Random } from '../../cli/demo/random.js'
import { vitalVerdicts } from './verdicts.js'

const times = (count: number, value: number) => Array<number>(count).fill(value)

function measured(name: string, values: number[], sessions = values.length) {
  const p75 = values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.75) - 1]
  return {
    sessions,
    vitals: { [name]: { p75, samples: values.length } },
    viewsAbove: async (_: string, limit: number) => values.filter((value) => value > limit).length,
  }
}
const judge = async (name: string, now: number[], before: number[]) =>
  (await vitalVerdicts(measured(name, now), measured(name, before)))[name]

test('a vital must move by a tenth, and near nought by a fiftieth of its limit for "good"', async () => {
  const steady = (name: string, now: number, before: number) => judge(name, times(50, now), times(50, before))
  expect(await steady('LCP', 2200, 2000)).toBe('worse')
  expect(await steady('LCP', 2199, 2000)).toBe('unclear')
  expect(await steady('LCP', 1800, 2000)).toBe('better')
  expect(await steady('LCP', 1801, 2000)).toBe('unclear')
  expect(await steady('INP', 4, 0)).toBe('worse')
  expect(await steady('INP', 3, 0)).toBe('unclear')
})

test('a p75 that leaps because a few views crossed it is no change', async () => {
  const shifting = (count: number) => [...times(count, 0.2), ...times(100 - count, 0)]
  expect(await judge('CLS', shifting(26), shifting(24))).toBe('unclear')
  expect(await judge('CLS', shifting(41), shifting(24))).toBe('unclear')
  expect(await judge('CLS', shifting(42), shifting(24))).toBe('worse')
})

test('many views are no more evidence than the sessions that they came from', async () => {
  const inSessions = async (sessions: number) => {
    const slow = (count: number) => measured('INP', [...times(count, 400), ...times(1000 - count, 80)], sessions)
    return (await vitalVerdicts(slow(300), slow(200))).INP
  }
  expect([await inSessions(1000), await inSessions(100)]).toEqual(['worse', 'unclear'])
})

test('a vital that only one version has is not judged', async () => {
  expect(await vitalVerdicts(measured('LCP', [900]), measured('INP', [80]))).toEqual({})
})

describe.each<[string, (random: Random) => number]>([
  ['LCP', (random) => random.around(1800, 0.6)],
  ['INP', (random) => 8 * random.around(12, 0.8)],
  ['CLS', (random) => (random.chance(0.5) ? 0 : random.around(20, 1.2) / 1000)],
])('in 1,000 seeded comparisons of %s', (name, draw) => {
  async function shareWorse(views: number, viewsBefore: number, slowdown: number) {
    const random = seededRandom(name, views, viewsBefore)
    const sample = (length: number, factor: number) => Array.from({ length }, () => factor * draw(random))
    let worse = 0
    for (let round = 0; round < 1000; round++)
      if ((await judge(name, sample(views, slowdown), sample(viewsBefore, 1))) === 'worse') worse++
    return worse / 1000
  }

  test.each([
    [30, 30],
    [30, 1000],
    [300, 300],
  ])('%i views against %i of the same kind are rarely called worse', async (views, viewsBefore) => {
    expect(await shareWorse(views, viewsBefore, 1)).toBeLessThan(0.02)
  })

  test('values that have trebled are nearly always caught in 300 views', async () => {
    expect(await shareWorse(300, 300, 3)).toBeGreaterThan(0.95)
  })
})
