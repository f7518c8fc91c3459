import type { Feature } from '../host.js'
import { RETRY_AFTER_SECONDS } from '../../platform/http/failures.js'

const PROBE_MS = 2000

/** `/healthz` says whether uploads are being accepted. */
export const healthFeature: Feature = ({ app, ingest, every }) => {
  app.get('/healthz', async (_request, reply) => {
    reply.header('cache-control', 'no-store')
    if (!ingest.state().failing) return { status: 'ok' }
    return reply.code(503).header('retry-after', RETRY_AFTER_SECONDS).send({ status: 'unavailable' })
  })
  // A load balancer sends nothing to a failing collector, so no upload would ever show that the store is back.
  every(PROBE_MS, 'Checking the store', async () => {
    if (ingest.state().failing) await ingest.probe()
  })
}
