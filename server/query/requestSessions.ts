import type { Asker } from './compile.js'
import { IS_REQUEST_COUNT } from './kinds.js'
import { inScope } from './scope.js'

/** The requests that servers reported as their sessions. They come as counts, which the summary of sessions cannot hold. */
export async function requestSessions({ store, scope }: Asker): Promise<{ all: number; failed: number }> {
  const [row] = await store.rows<{ total: number; failures: number }>(
    `SELECT sum(value) AS total, sumIf(value, target != 'ok') AS failures
     FROM records FINAL WHERE ${inScope(scope)} AND ${IS_REQUEST_COUNT}`,
    scope,
  )
  return { all: row!.total, failed: row!.failures }
}
