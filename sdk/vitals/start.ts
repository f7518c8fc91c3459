import { navigationTiming } from '../../core/navigation.js'
import type { AgentHost } from '../host.js'
import { measureInteractions } from './interactions.js'
import { measureLoad } from './load.js'
import { startReadings } from './readings.js'
import { measureShifts } from './shifts.js'

/** An agent that is stopped and started again must not count the document's load twice. */
const measuredProjects = new Set<string>()

/**
 * `web-vitals` measures the load. It cannot give each route its own INP and CLS: it tells of an interaction or a shift
 * only when that is the document's worst so far, and it cannot be reset or stopped. Its `reportSoftNavs` does start
 * afresh, but only in recent Chromium, and only when input led to the route. So those two are added up here.
 */
export default function startVitals(host: AgentHost): void {
  const { page, first, options } = host
  const { note, report } = startReadings(host)

  const loaded = navigationTiming()?.name || first.view.href
  if (!measuredProjects.has(options.project) && !page.isPrivate(loaded) && !page.isUnseen()) {
    // What happened before the agent started counts, unless it may have happened on another route.
    if (loaded.split('?')[0] === first.view.href.split('?')[0]) first.start = 0
    measureLoad(host, note)
  }
  measuredProjects.add(options.project)
  measureShifts(host, note)
  measureInteractions(host, note)

  // No beacon leaves a private route, so what was measured goes now.
  host.onView(() => page.isPrivate() && report())
  host.onExit(report)
}
