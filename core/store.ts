import { attempt } from './guard.js'
import type { Platform } from './platform.js'

/** A project's expiring values, in local storage or, where that is blocked or full, in memory. */
export interface Store {
  get<T>(name: string): T | undefined
  /** Without `keepMs`, removes the value. */
  set(name: string, value?: unknown, keepMs?: number): void
  /** Removes every value that was read or written through this object. */
  clear(): void
}

export function createStore({ clock, storage }: Platform, project: string): Store {
  const prefix = `watchpost:${project}:`
  /** Has a key for each name used, and a value where storage would not take it. */
  const memory: Record<string, string> = {}

  const set: Store['set'] = (name, value, keepMs = 0) => {
    memory[name] = JSON.stringify([value, clock.now() + keepMs])
    attempt(() => {
      storage()[keepMs ? 'setItem' : 'removeItem'](prefix + name, memory[name]!)
      memory[name] = ''
    })
  }

  return {
    get: (name) =>
      attempt(() => {
        // A missing value must not throw: gathering a stack at start-up costs milliseconds.
        const [value, expiry] = JSON.parse((memory[name] ||= '') || storage().getItem(prefix + name)!) ?? []
        return expiry > clock.now() ? value : undefined
      }),
    set,
    clear() {
      for (const name in memory) set(name)
    },
  }
}
