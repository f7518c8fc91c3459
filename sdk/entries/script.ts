/** `/sdk/monitor.js`. */
import { installGlobal } from '../../core/entries/scriptTag.js'
import { withInstance } from '../../core/lifecycle.js'
import type { Agent } from '../agent.js'
import { captureError, flush, init, screenshot, setConsent, setUser, stop } from './index.js'

const api = { init, setUser, setConsent, captureError, screenshot, flush, stop }

installGlobal('WatchpostMonitor', api, {
  event: (event: Event, address: string) =>
    withInstance<Agent, void>('monitor', ({ run }) => run?.page.isPrivate(address) || run?.captureEvent(event)),
})
