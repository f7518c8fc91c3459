import { cleanAddress } from '../core/address.js'
import { attempt } from '../core/guard.js'
import { lazyBundle } from '../core/lazy.js'
import { closestAcross, isBlocked } from '../core/mask.js'
import type { View } from '../core/page.js'
import { meantElement } from '../core/pointer.js'
import { xPathOf } from '../core/xPath.js'
import { VITALS_VIEWS_KEPT } from '../protocol/agent.js'
import { debugIdsFor } from './describeError.js'
import type { AgentHost } from './host.js'

/** A view, and when it began on the browser's performance timeline. It lasts until the next begins. */
export interface Span {
  view: View
  start: number
}

/** What the bundle would otherwise bring a second copy of. */
const tools = { attempt, cleanAddress, closestAcross, debugIdsFor, isBlocked, meantElement, xPathOf }

export interface VitalsHost extends AgentHost {
  tools: typeof tools
  /** The view on which the agent started. */
  first: Span
  /** The latest views, oldest first, private ones too. */
  spans: Span[]
}

/** Loads the bundle that measures. The browser keeps timings for it, but not the views that they belong to. */
export function startVitals(host: AgentHost): void {
  // `web-vitals` calls `findLast`, and in an older browser its errors would be taken for the page's.
  if (!('findLast' in []) || !PerformanceObserver.supportedEntryTypes.includes('paint')) return

  const spans: Span[] = []
  host.onView((view) => {
    if (spans.push({ view, start: host.clock.elapsed() }) > VITALS_VIEWS_KEPT) spans.shift()
  })

  const vitalsHost: VitalsHost = { ...host, tools, first: spans[0]!, spans }
  const load = lazyBundle('vitals', vitalsHost)
  const loadIfWanted = () => host.isCollecting() && load()
  host.onView(loadIfWanted)
  host.onChange(loadIfWanted)
}
