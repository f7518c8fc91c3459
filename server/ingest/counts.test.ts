import { expect, onTestFinished, test } from 'vitest'
import { fakeClock } from '../../tests/support/clock.js'
import { temporaryDriver } from '../../tests/support/store.js'
import { openStore } from '../platform/storage/store.js'
import { createCounts } from './counts.js'

test('a read includes what another caller is still writing', async () => {
  const store = await openStore(await temporaryDriver())
  onTestFinished(store.close)
  const clock = fakeClock(Date.UTC(2026, 5, 10))
  const insertLines: typeof store.insertLines = async (...args) => {
    await store.rows('SELECT sleep(0.2)')
    return store.insertLines(...args)
  }
  const counts = createCounts({ ...store, insertLines }, clock)
  counts.add('monitor7', 'refused', 'origin')
  const writing = counts.flush()
  await new Promise((done) => setImmediate(done))
  expect(await counts.read(['monitor7'], 0)).toMatchObject([{ outcome: 'refused', count: 1 }])
  await writing
})
