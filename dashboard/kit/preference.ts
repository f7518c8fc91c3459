import { useSyncExternalStore } from 'react'

export interface Preference<T> {
  useValue(): T
  set(value: T): void
}

/** A choice kept in this browser. Where storage is blocked it lasts until the tab closes. */
export function definePreference<T extends string>(name: string, read: (stored: string | null) => T): Preference<T> {
  const key = `watchpost.dashboard.${name}`
  const listeners = new Set<() => void>()
  let current: T | undefined

  function stored() {
    try {
      return localStorage.getItem(key)
    } catch {
      return null
    }
  }
  function subscribe(listener: () => void) {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  return {
    useValue: () => useSyncExternalStore(subscribe, () => (current ??= read(stored()))),
    set(value) {
      current = value
      listeners.forEach((listener) => listener())
      try {
        localStorage.setItem(key, value)
      } catch {
        // Blocked or full: `current` still holds it.
      }
    },
  }
}
