import { SECOND_MS } from '../../../protocol/limits.js'
import { described } from '../../platform/http/described.js'
import { RETRY_AFTER_SECONDS } from '../../platform/http/failures.js'
import type { FeatureHost } from '../host.js'

const PROBE_MS = 2 * SECOND_MS
/** A look-up takes milliseconds, so one that has taken this long is not going to end. */
const SILENCE_MS = 5 * SECOND_MS

/** Serves `/healthz`, and gives the test of whether uploads are being accepted. The test never waits for the store. */
export function watchHealth({ app, store, clock, ingest, every }: FeatureHost): () => boolean {
  let askedAt = Infinity
  let hasFailed = false
  const isAccepting = (): boolean => !hasFailed && clock.now() - askedAt < SILENCE_MS && !ingest.state().failing

  // An idle collector, or one that a load balancer has left out, gets no upload that would show how the store is.
  every(PROBE_MS, 'Checking the store', async () => {
    askedAt = clock.now()
    try {
      await store.rows('SELECT id FROM migrations LIMIT 1', {}, { urgent: true })
      hasFailed = false
    } catch (error) {
      hasFailed = true
      throw error
    } finally {
      askedAt = Infinity
    }
    if (ingest.state().failing) await ingest.probe()
  })

  app.get('/healthz', described('checkHealth', { access: 'public' }), async (_request, reply) => {
    reply.header('cache-control', 'no-store')
    if (isAccepting()) return { status: 'ok' }
    return reply.code(503).header('retry-after', RETRY_AFTER_SECONDS).send({ status: 'unavailable' })
  })
  return isAccepting
}
