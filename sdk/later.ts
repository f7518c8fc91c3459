/** The collectors that every page needs, but not in its first moments. A tag fetches them right after `monitor.js`. */
import { startClicks } from './clicks.js'
import type { AgentBundle, AgentHost } from './host.js'
import { startLoadTiming } from './loadTiming.js'
import { startWhiteScreen } from './whiteScreen.js'

export function startLater(host: AgentHost, startVitals: AgentBundle): void {
  for (const start of [startClicks, startLoadTiming, startWhiteScreen, startVitals])
    host.tools.attempt(() => start(host))
}
