import { attempt } from './guard.js'
import type { Platform } from './platform.js'

/** A project's expiring values, in local storage or, where that is blocked or full, in memory. */
export interface Store {
  get<T>(name: string): T | undefined
  /** Without `keepMs`, removes the value. */
  set(name: string, value?: unknown, keepMs?: number): void
}

export function createStore({ clock, storage }: Platform, project: string): Store {
  const prefix = `watchpost:${project}:`
  const memory: Record<string, string | undefined> = {}
  return {
    get: (name) =>
      attempt(() => {
        const [value, expiry] = JSON.parse(memory[name] ?? storage().getItem(prefix + name)!)
        return expiry > clock.now() ? value : undefined
      }),
    set(name, value, keepMs = 0) {
      const text = (memory[name] = JSON.stringify([value, clock.now() + keepMs]))
      attempt(() => {
        if (keepMs) storage().setItem(prefix + name, text)
        else storage().removeItem(prefix + name)
        memory[name] = undefined
      })
    },
  }
}
