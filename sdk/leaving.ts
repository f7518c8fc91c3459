import type { Client } from '../core/client.js'
import type { Lifetime } from '../core/lifetime.js'
import type { Stop } from '../core/platform.js'
import { LEAVING_WAIT_MS } from '../protocol/agent.js'

const isIn = (browser: string) => navigator.userAgent.includes(browser)

/**
 * Firefox and Safari break off a page's calls as soon as it starts to be left, long before `pagehide`, and report that
 * as a network failure. This gives a function to call when a call begins. What that returns is called when the call
 * ends, and tells whether the page was being left.
 */
export function watchLeaving(lifetime: Lifetime): () => () => boolean {
  let departures = 0
  let isGone = false
  let pending = 0
  let stopListening: Stop

  lifetime.listen('pagehide pageshow', ({ type }) => (isGone = type === 'pagehide'))

  // Chromium waits for `pagehide`, and there each change of these listeners costs a message to another process.
  if (isIn('Chrome')) return () => () => isGone

  return () => {
    // A lasting listener could keep the page out of the back/forward cache.
    if (!pending++) stopListening = lifetime.listen('beforeunload', () => departures++)
    const before = departures
    const isLastWord = window.event?.type === 'beforeunload'
    return () => {
      if (!--pending) stopListening()
      return isGone || isLastWord || departures > before
    }
  }
}

/**
 * Firefox does the same to scripts and style sheets, and nothing tells that one is pending. So there, a file that got no
 * answer is reported only if the page is still open a little later.
 */
export function unlessLeaving({ defer }: Client, isUnansweredFile: boolean, report: () => void): void {
  if (!isUnansweredFile || !isIn('Firefox')) report()
  else defer(LEAVING_WAIT_MS, () => window.event?.type !== 'pagehide' && report())
}
