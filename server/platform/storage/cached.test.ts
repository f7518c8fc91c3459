import { expect, test } from 'vitest'
import { fakeClock } from '../../../tests/support/clock.js'
import { cached } from './cached.js'

function setUp() {
  const clock = fakeClock()
  const loads: { resolve(value: string): void; reject(error: Error): void }[] = []
  const value = cached(clock, () => new Promise<string>((resolve, reject) => loads.push({ resolve, reject })))
  return { clock, loads, value }
}

const soFar = (promise: Promise<string>) =>
  Promise.race([promise, new Promise((resolve) => setImmediate(resolve, 'waiting'))])

test('a store that hangs is waited for one second, and its late answer is used', async () => {
  const { clock, loads, value } = setUp()
  void value.get()
  loads[0]!.resolve('old')
  await clock.jump(5000)
  const asked = value.get()
  await clock.advance(999)
  expect(await soFar(asked)).toBe('waiting')
  await clock.advance(1)
  expect([await soFar(asked), await soFar(value.get())]).toEqual(['old', 'old'])

  const fresh = value.get(0)
  await clock.advance(2000)
  expect(await soFar(fresh)).toBe('waiting')
  loads[2]!.resolve('new')
  expect([await fresh, await value.get(), clock.pendingTimers()]).toEqual(['new', 'new', 0])
})

test('a failure gives the last good value, or else the error, and is not kept', async () => {
  const { clock, loads, value } = setUp()
  const first = value.get()
  loads[0]!.reject(new Error('down'))
  await expect(first).rejects.toThrow('down')
  void value.get()
  loads[1]!.resolve('good')
  await clock.jump(5000)
  const third = value.get()
  loads[2]!.reject(new Error('down'))
  expect(await third).toBe('good')
})
