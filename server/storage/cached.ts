import type { Clock } from '../clock.js'

export interface Cached<Value> {
  /** `maxAgeMs` overrides how old the value may be. */
  get(maxAgeMs?: number): Promise<Value>
  /** Call after a write, so that the next read sees it. */
  forget(): void
}

/** How long another collector's change may go unseen by this one. */
export const SHARED_STATE_MAX_AGE_MS = 5000

/** Keeps what `load` gave for a few seconds. While the store is down, the last good value stands. */
export function cached<Value>(clock: Clock, load: () => Promise<Value>): Cached<Value> {
  let latest: { value: Promise<Value>; time: number } | undefined
  return {
    get(maxAgeMs = SHARED_STATE_MAX_AGE_MS) {
      if (latest && Math.abs(clock.now() - latest.time) < maxAgeMs) return latest.value
      const previous = latest
      const entry = {
        time: clock.now(),
        value: load().catch((error: unknown) => {
          if (previous) return previous.value
          if (latest === entry) latest = undefined
          throw error
        }),
      }
      latest = entry
      return entry.value
    },
    forget() {
      latest = undefined
    },
  }
}
