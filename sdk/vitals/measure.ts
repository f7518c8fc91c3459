import type { VitalsHost } from '../vitals.js'
import { measureInteractions } from './interactions.js'
import { measureLoad } from './load.js'
import { startReadings } from './readings.js'
import { measureShifts } from './shifts.js'

/**
 * `web-vitals` measures the load. It cannot give each route its own INP and CLS: it tells of an interaction or a shift
 * only when that is the document's worst so far, and it cannot be reset or stopped. Its `reportSoftNavs` does start
 * afresh, but only in recent Chromium, and only when input led to the route. So those two are added up here.
 */
export function measureVitals(host: VitalsHost, isRestart: boolean): void {
  const { page, first } = host
  const { note, report } = startReadings(host)

  const loaded = performance.getEntriesByType('navigation')[0]?.name ?? first.view.href
  if (!isRestart && !page.isPrivate(loaded)) {
    // What happened before the agent started counts, unless it may have happened on another route.
    if (loaded.split('?')[0] === first.view.href.split('?')[0]) first.start = 0
    measureLoad(host, note)
  }
  measureShifts(host, note)
  measureInteractions(host, note)

  // No beacon leaves a private route, so what was measured goes now.
  host.onView(() => page.isPrivate() && report())
  host.onExit(report)
}
