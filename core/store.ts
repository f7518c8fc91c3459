import { COOKIE_NAMES, type StoredName } from '../protocol/clients.js'
import { attempt, explain } from './guard.js'
import { stringify } from './json.js'
import type { KeyValues, Platform } from './platform.js'

/** A project's expiring values. Each is kept in the first place that takes it: a cookie, local storage or memory. */
export interface Store {
  get<T>(name: StoredName): T | undefined
  /** Without `keepMs`, removes the value. */
  set(name: StoredName, value?: unknown, keepMs?: number): void
}

export interface StoreOptions {
  project: string
  platform: Platform
  cookieDomain?: string
  storageScope?: string
}

/** How a value is written, as JSON. */
type Entry<T> = [value: T, expiresAt: number]

export function storageKey({ project, storageScope = '' }: StoreOptions, name: StoredName): string {
  return `watchpost:${project}${storageScope}:${name}`
}

export function createStore(options: StoreOptions): Store {
  const { platform, cookieDomain } = options
  const { clock } = platform
  const cookies = cookieDomain ? platform.cookies?.(cookieDomain) : undefined
  const cookiesFor = (name: StoredName) => (COOKIE_NAMES.includes(name) ? cookies : undefined)
  /** The entries that the browser would not take, because storage is blocked or full. */
  const memory: Partial<Record<StoredName, string>> = {}

  /** A browser refuses a cookie without a word, so the only way to know is to read it back. */
  const writeCookie = (jar: KeyValues, key: string, text: string, keepMs: number): boolean => {
    jar.setItem(key, text, keepMs)
    if (jar.getItem(key) === text) return true
    jar.removeItem(key)
    explain(`The browser refused a cookie for ${cookieDomain}.`)
    return false
  }

  return {
    get<T>(name: StoredName) {
      const key = storageKey(options, name)
      return attempt(() => {
        const text = attempt(() => cookiesFor(name)?.getItem(key)) || memory[name] || platform.storage().getItem(key)
        if (!text) return
        const [value, expiresAt] = JSON.parse(text) as Entry<T>
        return expiresAt > clock.now() ? value : undefined
      })
    },
    set(name, value, keepMs = 0) {
      const key = storageKey(options, name)
      const text = stringify([value, clock.now() + keepMs])
      const jar = cookiesFor(name)
      const isCookie = jar && attempt(() => (keepMs ? writeCookie(jar, key, text, keepMs) : jar.removeItem(key)))
      memory[name] = text
      attempt(() => {
        if (keepMs && !isCookie) platform.storage().setItem(key, text)
        else platform.storage().removeItem(key)
        delete memory[name]
      })
    },
  }
}

/** Deletes values whichever page wrote them. */
export function forget(options: StoreOptions, names: readonly StoredName[]): void {
  const store = createStore(options)
  for (const name of names) {
    store.set(name)
    attempt(() => options.platform.tabStorage().removeItem(storageKey(options, name)))
  }
}
