import { cleanAddress } from '../core/address.js'
import type { AgentHost } from './host.js'

/** Our uploads and lazy bundles, whose failures must not be logged in turn. */
export function isOwnAddress({ options }: AgentHost, address: string): boolean {
  return (
    /\/wf(Monitor|Event)\//.test(address) ||
    address.startsWith(new URL(`${options.collector}/sdk/`, location.href).href)
  )
}

/** An inline `data:` address is content, not a place. */
export function recordableAddress(address: string): string {
  return cleanAddress(address.replace(/^(data:[^,]*),.*/s, '$1'))
}

export function reportResource(host: AgentHost, element: Element): void {
  const { currentSrc, src, href, data } = element as unknown as Record<string, string | undefined>
  const given = currentSrc || src || (href as unknown as SVGAnimatedString)?.baseVal || href || data
  // An empty `src` fails without any request.
  if (typeof given !== 'string' || element.getAttribute('src') === '') return
  const address = new URL(given, document.baseURI).href
  if (isOwnAddress(host, address) || host.page.isPrivate(address)) return
  const timing = performance.getEntriesByName?.(address).pop() as PerformanceResourceTiming | undefined
  host.emitFailure({
    type: 'RESOURCE_LOAD',
    sourceUrl: recordableAddress(address),
    elementType: element.localName,
    status: timing?.responseStatus ?? 0,
  })
}

export function startCspViolations(host: AgentHost): void {
  host.listen<SecurityPolicyViolationEvent>('securitypolicyviolation', (event) => {
    if (isOwnAddress(host, event.blockedURI)) return
    host.emitFailure({
      type: 'CSP_VIOLATION',
      directive: event.effectiveDirective,
      blockedUrl: recordableAddress(event.blockedURI),
      sourceUrl: recordableAddress(event.sourceFile ?? ''),
      line: event.lineNumber,
      disposition: event.disposition,
    })
  })
}
