/** When each token was last used. It is kept apart from the token, so that noting a use can never undo a revocation. */
import type { Clock } from '../../platform/clock.js'
import type { Store } from '../../platform/storage/store.js'

export const TOKEN_USE_KIND = 'token-use'

export interface TokenUse {
  /** Waits for nothing: a scraper must be answered while the store hangs. */
  note(tokenId: string): void
  flush(): Promise<void>
  /** By token id. Another collector's uses show once it has flushed them. */
  latest(): Promise<Map<string, number>>
  forget(tokenId: string): Promise<void>
}

export function openTokenUse(store: Store, clock: Clock): TokenUse {
  const documents = store.documents<number>(TOKEN_USE_KIND)
  const unstored = new Map<string, number>()

  return {
    note: (tokenId) => void unstored.set(tokenId, clock.now()),
    async flush() {
      const uses = [...unstored]
      if (!uses.length) return
      await documents.updateAll((stored) => uses.filter(([id, time]) => time > (stored.get(id) ?? 0)))
      for (const [id, time] of uses) if (unstored.get(id) === time) unstored.delete(id)
    },
    async latest() {
      const own = [...unstored]
      const times = new Map(await documents.entries())
      for (const [id, time] of own) times.set(id, Math.max(time, times.get(id) ?? 0))
      return times
    },
    forget(tokenId) {
      unstored.delete(tokenId)
      return documents.remove(tokenId)
    },
  }
}
