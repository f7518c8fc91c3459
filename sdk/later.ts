/** The collectors that every page needs, but not in its first moments. A tag fetches them right after `monitor.js`. */
import { startClicks } from './clicks.js'
import type { AgentHost } from './host.js'
import { startLoadTiming } from './loadTiming.js'
import { startVitals, type VitalsHost } from './vitals.js'
import { startWhiteScreen } from './whiteScreen.js'

export function startLater(host: AgentHost, measure: (host: VitalsHost) => unknown): void {
  for (const start of [startClicks, startLoadTiming, startWhiteScreen]) host.tools.attempt(() => start(host))
  startVitals(host, measure)
}
