/** The collectors that every page needs, but not in its first moments. A tag fetches them right after `monitor.js`. */
import { startClicks } from './clicks.js'
import type { AgentBundle, AgentHost } from './host.js'
import { startLoadTiming } from './loadTiming.js'
import { isObservable } from './vitals/observe.js'
import { startWhiteScreen } from './whiteScreen.js'

export function startLater(host: AgentHost, startVitals: AgentBundle): void {
  for (const start of [startClicks, startLoadTiming, startWhiteScreen]) host.tools.attempt(() => start(host))
  // `web-vitals` calls `findLast`, and in an older browser its errors would be taken for the page's.
  if ('findLast' in [] && isObservable('paint')) startVitals(host)
}
