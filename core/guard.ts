import { registry } from './registry.js'
import { outsideZone } from './zone.js'

let isExplaining = false

/** Tells a developer who has set the `debug` option what went wrong. It is no `console.error`, which the agent records. */
export function explain(...what: unknown[]): void {
  // Remote debug wraps the console, and its own faults come here too.
  if (isExplaining || typeof window === 'undefined' || !registry().debug) return
  isExplaining = true
  console.warn('Watchpost:', ...what)
  isExplaining = false
}

/** Runs our code so that the page does not notice: no throw reaches it, and nothing joins its zone. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return outsideZone(work)
  } catch (fault) {
    explain(fault)
  }
}

export type Listeners<T> = Set<(value: T) => unknown>

export function notify<T>(listeners: Listeners<T>, value: T): void {
  listeners.forEach((listener) => attempt(() => listener(value)))
}
