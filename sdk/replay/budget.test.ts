import { expect, test } from 'vitest'
import { fakeClock } from '../../core/testing/fakeClock.js'
import { createBudget } from './budget.js'

test('allows 250 ms at a stretch, and then 50 ms a second', async () => {
  const clock = fakeClock()
  const budget = createBudget(clock)
  expect(budget.spend(250, 0)).toBe(true)
  await clock.advance(1000)
  expect([budget.spend(50, 0), budget.spend(1, 0)]).toEqual([true, false])
})

test('allows 3,000,000 characters at a stretch, and then 100,000 a second', async () => {
  const clock = fakeClock()
  const budget = createBudget(clock)
  expect(budget.spend(0, 3_000_000)).toBe(true)
  await clock.advance(1000)
  expect([budget.spend(0, 100_000), budget.spend(0, 1)]).toEqual([true, false])
})

test('the wait doubles up to 30 s, and begins again after 10 calm seconds', async () => {
  const clock = fakeClock()
  const budget = createBudget(clock)
  const waits = []
  for (const calm of [0, 0, 0, 0, 0, 9999, 10_000, 0]) {
    waits.push(budget.backOff())
    await clock.advance(waits.at(-1)! + calm)
  }
  expect(waits).toEqual([1000, 2000, 4000, 8000, 16_000, 30_000, 30_000, 1000])
})

test('repeated snapshots are spaced so that they too stay within the share', async () => {
  const clock = fakeClock()
  const budget = createBudget(clock)
  await clock.advance(budget.backOff())
  budget.noteSnapshot(400, 0)
  expect(budget.backOff()).toBe(8000)
})
