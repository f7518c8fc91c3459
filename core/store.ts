import type { StoredName } from '../protocol/clients.js'
import { attempt } from './guard.js'
import type { Platform } from './platform.js'

/** A project's expiring values, in local storage or, where that is blocked or full, in memory. */
export interface Store {
  get<T>(name: StoredName): T | undefined
  /** Without `keepMs`, removes the value. */
  set(name: StoredName, value?: unknown, keepMs?: number): void
}

export function storageKey(project: string, name: StoredName): string {
  return `watchpost:${project}:${name}`
}

/** Deletes values whichever page wrote them. */
export function forget(platform: Platform, project: string, names: readonly StoredName[]): void {
  for (const name of names) {
    for (const open of [platform.storage, platform.tabStorage])
      attempt(() => open().removeItem(storageKey(project, name)))
  }
}

export function createStore({ clock, storage }: Platform, project: string): Store {
  /** The values that storage would not take. */
  const memory: Record<string, string> = {}

  const set: Store['set'] = (name, value, keepMs = 0) => {
    memory[name] = JSON.stringify([value, clock.now() + keepMs])
    attempt(() => {
      storage()[keepMs ? 'setItem' : 'removeItem'](storageKey(project, name), memory[name]!)
      memory[name] = ''
    })
  }

  return {
    get: (name) =>
      attempt(() => {
        // A missing value must not throw: gathering a stack at start-up costs milliseconds.
        const [value, expiry] = JSON.parse(memory[name] || storage().getItem(storageKey(project, name))!) ?? []
        return expiry > clock.now() ? value : undefined
      }),
    set,
  }
}
