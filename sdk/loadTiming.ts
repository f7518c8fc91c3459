import { ofDocument } from '../core/dom.js'
import { navigationTiming } from '../core/navigation.js'
import type { RecordFields } from '../protocol/records.js'
import type { AgentHost } from './host.js'

/** A mark that the browser did not set is 0, and some browsers report marks out of order. */
function span(from: number, to: number): number | undefined {
  return to > 0 && to >= from ? Math.round(to - from) : undefined
}

export function timingFields(entry: PerformanceNavigationTiming): RecordFields['PAGE_LOAD'] {
  const { fetchStart, responseStart, responseEnd, connectEnd, secureConnectionStart, loadEventStart } = entry
  return {
    firstByte: responseStart > fetchStart ? span(fetchStart, responseStart) : undefined,
    domReady: span(fetchStart, entry.domContentLoadedEventEnd),
    pageCompleteLoaded: span(fetchStart, loadEventStart),
    dns: span(entry.domainLookupStart, entry.domainLookupEnd),
    tcp: span(entry.connectStart, connectEnd),
    ssl: secureConnectionStart ? span(secureConnectionStart, connectEnd) : undefined,
    response: span(entry.requestStart, responseStart),
    conTrans: responseStart > 0 ? span(responseStart, responseEnd) : undefined,
    domAnalysis: span(responseEnd, entry.domInteractive),
    resourceLoaded: span(entry.domContentLoadedEventEnd, loadEventStart),
  }
}

export function startLoadTiming(host: AgentHost): void {
  const { view } = host.first
  // Browsers slow a background tab down, so its timings say nothing about the page. Nobody waited for a prerendered one.
  let wasHidden =
    ofDocument('hidden') || !!(navigationTiming() as { activationStart?: number } | undefined)?.activationStart
  const stopWatching = host.listen('visibilitychange', () => (wasHidden = true), document)

  const report = () => {
    stopWatching()
    const entry = navigationTiming()
    if (!entry || wasHidden || host.page.isPrivate(entry.name)) return
    const { effectiveType } = (navigator as { connection?: { effectiveType?: string } }).connection || {}
    const loadType = entry.type === 'reload' ? 'reload' : 'load'
    host.emit({ type: 'PAGE_LOAD', ...timingFields(entry), effectiveType, loadType }, view)
  }

  // The last marks are set only once the load event's handlers have finished.
  if (ofDocument('readyState') === 'complete') host.defer(0, report)
  else host.listen('load', () => host.defer(0, report))
}
