import type { Metric, ReportOpts } from 'web-vitals/attribution'
import { onFCP } from 'web-vitals/attribution/onFCP.js'
import { onLCP } from 'web-vitals/attribution/onLCP.js'
import { onTTFB } from 'web-vitals/attribution/onTTFB.js'
import type { VitalAttribution } from '../../protocol/vitals.js'
import type { AgentHost } from '../host.js'
import { paintCause } from './causes.js'
import type { Note } from './readings.js'
import { spanAt, wentPrivate } from './spans.js'

type OnMetric<Given> = (callback: (metric: Given) => void, options: ReportOpts) => void

/** LCP, FCP and TTFB belong to the view that loaded the document, or that brought it back from the back/forward cache. */
export function measureLoad(host: AgentHost, note: Note): void {
  let hasFirstByte = false

  // The library cannot be stopped, so it goes unheard once the agent has been.
  const follow = <Given>(on: OnMetric<Given>, take: (metric: Given) => void) =>
    on((metric) => host.isLive() && host.tools.attempt(() => take(metric)), { reportAllChanges: true })

  const noteMetric = (metric: Metric & { attribution: object }, cause?: VitalAttribution) => {
    const { name, value, entries, attribution: phases } = metric
    const at = entries[0]?.startTime || 0
    if (metric.navigationType === 'back-forward-cache') {
      // A restored page is not fetched, and the browser names no element in it.
      if (name !== 'TTFB') note(spanAt(host, Infinity)!, name, { value })
    } else if (!wentPrivate(host, 0, at)) note(host.first, name, { value, at, phases, cause })
  }

  follow(onTTFB, (metric) => {
    hasFirstByte = true
    noteMetric(metric)
  })
  follow(onFCP, (metric) => {
    const value = metric.attribution.timeToFirstByte
    // The library tells of TTFB only after `load`, which a short visit may not see.
    if (value && !hasFirstByte) note(host.first, 'TTFB', { value })
    noteMetric(metric)
  })
  follow(onLCP, (metric) => {
    const { lcpEntry } = metric.attribution
    noteMetric(metric, lcpEntry && paintCause(host, lcpEntry))
  })
}
