import { attempt } from './guard.js'
import type { Lifetime } from './lifetime.js'

export interface Navigating extends Event {
  destination: { url: string; sameDocument: boolean }
  userInitiated: boolean
  /** The link or button behind it. Undefined in browsers that do not tell. */
  sourceElement?: Element | null
}

/** Without the Navigation API the listener is never called. A page may also have a variable of that name. */
function listenToNavigation(lifetime: Lifetime, type: string, listener: (event: Navigating) => unknown): void {
  attempt(() => lifetime.listen(type, listener, (window as { navigation?: EventTarget }).navigation))
}

/** Only the Navigation API tells where a button's full page load is going. */
export function onNavigate(lifetime: Lifetime, listener: (event: Navigating) => unknown): void {
  listenToNavigation(lifetime, 'navigate', listener)
}

/** A router that intercepts `navigate` changes the address without the history's methods or events. */
export function onNavigated(lifetime: Lifetime, listener: () => unknown): void {
  listenToNavigation(lifetime, 'currententrychange', listener)
}

/** The timings of the document's own load. */
export function navigationTiming(): PerformanceNavigationTiming | undefined {
  return performance.getEntriesByType?.('navigation')[0] as PerformanceNavigationTiming | undefined
}
