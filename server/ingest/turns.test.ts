import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createTurns } from './turns.js'

test('uploads that arrive together are read in order, a few in each turn of the event loop', async () => {
  const takeTurn = createTurns(Infinity)
  const read: number[] = []
  const sizes = [8000, 8000, 8000, 1_000_000, 10, 10]
  sizes.forEach((bytes, i) => takeTurn(bytes).then(() => read.push(i)))
  const after = async () => (await nextTurn(), [...read])
  expect([await after(), await after(), await after()]).toEqual([
    [0, 1, 2],
    [0, 1, 2, 3],
    [0, 1, 2, 3, 4, 5],
  ])
})

test('once the limit is waiting, more is refused until it has been read', async () => {
  const takeTurn = createTurns(1000)
  const taken = [takeTurn(999), takeTurn(1)]
  await expect(takeTurn(1)).rejects.toMatchObject({ status: 503 })
  await Promise.all(taken)
  await expect(takeTurn(5000)).resolves.toBeUndefined()
})
