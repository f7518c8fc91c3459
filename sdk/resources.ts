import { cleanAddress } from '../core/address.js'
import { resolveAddress } from '../core/dom.js'
import { attempt } from '../core/guard.js'
import { RESOURCE_EVENT_WAIT_MS } from '../protocol/agent.js'
import type { AgentHost } from './host.js'
import { unlessLeaving } from './leaving.js'

/** Our uploads and lazy bundles, whose failures must not be logged in turn. */
export function isOwnAddress({ options }: AgentHost, address: string): boolean {
  return /\/wf(Monitor|Event)\//.test(address) || address.includes(`${options.collector}/sdk/`)
}

/** An inline `data:` address is content, not a place. */
export function recordableAddress(address: string): string {
  return cleanAddress(address.replace(/^(data:[^,]*),.*/s, '$1'))
}

/** What fetched a file, in a timing entry. The browser's own requests, as for an icon, are `other`. */
const FILE_INITIATORS = /^(css|img|script|link|video|audio)$/

function addressOf(element: Element): string | undefined {
  const { currentSrc, src, href, data } = element as unknown as Record<string, string | undefined>
  const given = currentSrc || src || (href as unknown as SVGAnimatedString)?.baseVal || href || data
  // An empty `src` fails without any request.
  if (typeof given === 'string' && element.getAttribute('src') !== '') return resolveAddress(given).href
}

/** Gives the function that reports an element which failed to load. */
export function startResources(host: AgentHost, isOurs: (address: string) => boolean): (element: Element) => void {
  const reported = new Set<string>()
  let viewBeganAt = 0

  const report = (address: string, elementType: string, status = 0, view = host.page.view()) => {
    if (isOwnAddress(host, address) || host.page.isPrivate(address) || !isOurs(address)) return
    host.emitFailure({ type: 'RESOURCE_LOAD', sourceUrl: recordableAddress(address), elementType, status }, view)
  }

  // Fonts, backgrounds, imports and images outside the document send the window no event.
  const onTiming = ({ name, initiatorType, responseStatus, startTime }: PerformanceResourceTiming) => {
    if (!(responseStatus >= 400 && FILE_INITIATORS.test(initiatorType) && startTime >= viewBeganAt)) return
    const view = host.page.view()
    host.defer(RESOURCE_EVENT_WAIT_MS, () => reported.has(name) || report(name, initiatorType, responseStatus, view))
  }
  // A file that an earlier view asked for may tell of a private route.
  host.join(host.page.viewListeners, () => (viewBeganAt = host.clock.elapsed()))
  attempt(() => {
    const observer = new PerformanceObserver((list) =>
      attempt(() => (list.getEntries() as PerformanceResourceTiming[]).forEach(onTiming)),
    )
    observer.observe({ type: 'resource' })
    host.onStop(() => observer.disconnect())
  })

  return (element) => {
    const address = addressOf(element)
    if (!address) return
    reported.add(address)
    host.after(2 * RESOURCE_EVENT_WAIT_MS, () => reported.delete(address))
    const timing = performance.getEntriesByName?.(address).pop() as PerformanceResourceTiming | undefined
    const view = host.page.view()
    unlessLeaving(host, !timing?.responseStatus, () => report(address, element.localName, timing?.responseStatus, view))
  }
}

export function startCspViolations(host: AgentHost): void {
  host.listen<SecurityPolicyViolationEvent>('securitypolicyviolation', (event) => {
    if (isOwnAddress(host, event.blockedURI)) return
    host.emitFailure({
      type: 'CSP_VIOLATION',
      directive: event.effectiveDirective,
      blockedUrl: recordableAddress(event.blockedURI),
      sourceUrl: recordableAddress(event.sourceFile || ''),
      line: event.lineNumber,
      disposition: event.disposition,
    })
  })
}
