import type { Workspace } from './discover.js'
import { sightingsOf } from './failures.js'

/**
 * Drops the variants whose records have expired or been deleted. Those of an issue that someone has triaged stay,
 * so that it is still known when it comes back.
 */
export async function forgetExpired({ store, project, catalog }: Workspace): Promise<void> {
  const stored = new Set((await sightingsOf(store, project)).map(({ fingerprint }) => fingerprint))
  const expired = [...catalog.issues()].flatMap(([id, variants]) => {
    // A living issue keeps its first variant, which dates it.
    const from = variants.some(({ fingerprint }) => stored.has(fingerprint)) ? 1 : 0
    return catalog.triage.has(id) ? [] : variants.slice(from).filter(({ fingerprint }) => !stored.has(fingerprint))
  })
  catalog.removeVariants(expired.map(({ fingerprint }) => fingerprint))
}
