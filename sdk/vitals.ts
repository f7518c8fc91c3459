import { closestAcross, isBlocked } from '../core/mask.js'
import { meantElement } from '../core/pointer.js'
import { xPathOf } from '../core/xPath.js'
import type { AgentHost } from './host.js'

export type { Span } from './host.js'

const ofElements = { closestAcross, isBlocked, meantElement, xPathOf }

export interface VitalsHost extends AgentHost {
  tools: AgentHost['tools'] & typeof ofElements
}

export function startVitals(host: AgentHost, measure: (host: VitalsHost) => unknown): void {
  // `web-vitals` calls `findLast`, and in an older browser its errors would be taken for the page's.
  if (!('findLast' in []) || !PerformanceObserver.supportedEntryTypes.includes('paint')) return
  measure({ ...host, tools: { ...host.tools, ...ofElements } })
}
