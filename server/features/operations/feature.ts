import { createUpkeep, UPKEEP_MS } from '../../query/summaries/upkeep.js'
import { guardApi } from '../admin/access.js'
import type { Feature } from '../host.js'
import { backupRoutes } from './backupRoutes.js'
import { METRICS_TYPE, toMetrics } from './metrics.js'
import { retentionRoutes } from './retentionRoutes.js'
import { readStatus } from './status.js'

export const operationsFeature: Feature = async (host) => {
  const startedAt = host.clock.now()
  retentionRoutes(host)
  backupRoutes(host)
  const upkeep = createUpkeep(host.store, host.clock)
  host.every(UPKEEP_MS, 'Building the summaries', upkeep.run)
  host.app.addHook('preClose', async () => upkeep.stop())
  host.api.get('/status', () => readStatus(host, startedAt))

  // Outside /api/v1, where scrapers look by default, but behind the same guard.
  await host.app.register(async (guarded) => {
    guardApi(guarded, host)
    guarded.get('/metrics', async (_request, reply) =>
      reply.type(METRICS_TYPE).send(await toMetrics(await readStatus(host, startedAt), host.ingest.counts.totals())),
    )
  })
}
