import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../protocol/limits.js'
import { asUpkeep } from '../../platform/storage/caller.js'
import { createLock } from '../../platform/storage/pool.js'
import type { FeatureHost } from '../host.js'
import { diskUse } from './disk.js'
import { applyRetention } from './retention.js'
import { openSizeCap } from './sizeCap.js'
import { described } from '../../platform/http/described.js'

const CAP_CHECK_MS = 5 * SECOND_MS
const EXPIRY = { everyMs: HOUR_MS, retryMs: 5 * MINUTE_MS }

/** Deletes what has expired or is over the size cap. Of the collectors on one store, only the leader does so unasked. */
export async function cleanUp(host: FeatureHost): Promise<void> {
  const { api, store, clock, settings, projects, leads, every } = host
  const cap = settings.maxDiskBytes ? openSizeCap(host, settings.maxDiskBytes) : undefined
  const lock = createLock()
  const inTurn = (task: () => Promise<void>): Promise<void> => lock(() => asUpkeep(task))
  let nextExpiry = -Infinity

  async function expire(): Promise<void> {
    const ids = (await projects.list()).map(({ id }) => id)
    try {
      await applyRetention(store, ids, clock.now())
      nextExpiry = clock.now() + EXPIRY.everyMs
    } catch (error) {
      nextExpiry = clock.now() + EXPIRY.retryMs
      throw error
    }
  }

  every(MINUTE_MS, 'Deleting old data', async () => {
    if (leads() && clock.now() >= nextExpiry) await inTurn(expire)
  })

  if (cap) {
    await cap.follow()
    every(CAP_CHECK_MS, 'Keeping to the size cap', () => (leads() ? inTurn(cap.enforce) : cap.follow()))
  }

  api.post('/retention/run', described('deleteExpiredData'), async () => {
    // What has expired goes first, so that the cap takes no more than it must.
    await inTurn(() => expire().finally(() => cap?.enforce(true)))
    return diskUse(store)
  })
}
