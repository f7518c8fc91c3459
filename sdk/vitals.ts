import { attempt } from '../core/guard.js'
import { navigationTiming } from '../core/page.js'
import type { VitalName } from '../protocol/records.js'
import type { AgentHost } from './host.js'

export type VitalsSource = (report: (metric: { name: VitalName; value: number }) => void) => void

/** Vitals describe a document, so they belong to the view that loaded or restored it. */
export function startVitals(host: AgentHost, source: VitalsSource): void {
  const { page } = host
  let view = page.view()
  let sawPrivate = page.isPrivate(navigationTiming()?.name)
  host.listen<PageTransitionEvent>('pageshow', (event) => {
    if (!event.persisted) return
    view = page.view()
    sawPrivate = page.isPrivate()
  })
  // From then on, the values would include what happened there.
  host.onView(() => (sawPrivate ||= page.isPrivate()))

  // The browser keeps the entries, so this can stay out of the page's start-up.
  host.after(0, () =>
    source(({ name, value }) => {
      const isCls = name === 'CLS'
      // A restored page reports a first byte of 0, which would flatter the percentiles.
      const isPossible = value > 0 || (value === 0 && (isCls || name === 'INP'))
      if (!isPossible || sawPrivate) return
      attempt(() => host.emit({ type: 'WEB_VITAL', name, value: +value.toFixed(isCls ? 4 : 0) }, view))
    }),
  )
}
