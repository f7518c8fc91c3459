/** `/sdk/monitor.js`. */
import { browserPlatform } from '../../core/entries/browser.js'
import { installGlobal } from '../../core/entries/scriptTag.js'
import { launchAgent, withEachRun } from '../launch.js'
import type { MonitorOptions } from '../options.js'
import * as calls from './calls.js'
import { withGzip } from './gzip.js'

/** For the async snippet. */
const captureEvent = (event: Event, address: string) => void withEachRun((agent) => agent.captureEvent(event, address))

installGlobal('WatchpostMonitor', { ...calls, captureEvent }, (options: MonitorOptions) =>
  launchAgent(options, () => withGzip(browserPlatform()), {}),
)
