import type { Lifetime } from './lifetime.js'

export interface Navigating extends Event {
  destination: { url: string; sameDocument: boolean }
  userInitiated: boolean
  /** The link or button behind it. Undefined in browsers that do not tell. */
  sourceElement?: Element | null
}

/** Only the Navigation API tells where a button's full page load is going. Without it, the listener is never called. */
export function onNavigate(lifetime: Lifetime, listener: (event: Navigating) => unknown): void {
  lifetime.listen('navigate', listener, (window as { navigation?: EventTarget }).navigation)
}
