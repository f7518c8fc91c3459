import { asUpkeep } from '../../platform/storage/caller.js'
import { createUpkeep, UPKEEP_MS } from '../../query/summaries/upkeep.js'
import { guardApi } from '../admin/access.js'
import type { Feature } from '../host.js'
import { backupRoutes } from './backupRoutes.js'
import { cleanUp } from './cleanUp.js'
import { watchHealth } from './health.js'
import { METRICS_TYPE, openMetrics } from './metrics.js'
import { retentionRoutes } from './retentionRoutes.js'
import { openStatus, SCRAPER, SCREEN } from './status.js'
import { described } from '../../platform/http/described.js'

export const operationsFeature: Feature = async (host) => {
  const isAccepting = watchHealth(host)
  const readMetrics = await openMetrics(host, openStatus(host, isAccepting, SCRAPER))
  // So that a scraper's token is known even if the store hangs before its first call.
  await host.credentials.tokens.list()
  retentionRoutes(host)
  await cleanUp(host)
  backupRoutes(host)
  const upkeep = createUpkeep(host.store, host.clock)
  host.every(UPKEEP_MS, 'Building the summaries', async () => {
    if (host.leads()) await asUpkeep(upkeep.run)
  })
  host.app.addHook('preClose', async () => upkeep.stop())
  const readStatus = openStatus(host, isAccepting, SCREEN)
  host.api.get('/status', described('getStatus', { access: 'viewer' }), ({ caller }) => readStatus(caller))

  // Outside /api/v1, where scrapers look by default, but behind the same guard.
  await host.app.register(async (guarded) => {
    guardApi(guarded, host)
    guarded.get(
      '/metrics',
      described('getMetrics', { access: 'viewer', gives: 'text/plain' }),
      async ({ caller }, reply) => reply.type(METRICS_TYPE).send(await readMetrics(caller)),
    )
  })
}
