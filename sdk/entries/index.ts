/** The agent as an ES module. Importing it does nothing, and on a server every call does nothing. */
import { browserPlatform } from '../../core/entries/browser.js'
import { lazyBundle } from '../../core/lazy.js'
import type { Platform } from '../../core/platform.js'
import type { AgentBundle } from '../host.js'
import { startLater } from '../later.js'
import { launchAgent } from '../launch.js'
import type { MonitorOptions } from '../options.js'
import { withGzip } from './gzip.js'
import blank from './lazy/blank.js'
import replies from './lazy/replies.js'

export type { TagsInput } from '../../core/context.js'
export type { UserInput } from '../../core/options.js'
export type { ClientRecord } from '../../protocol/records.js'
export type { CaptureOptions } from '../errors.js'
export type { MonitorOptions }
export * from './calls.js'

/** The package brings the vitals as a chunk of its own, so that a page need not allow scripts from the collector. */
function packagePlatform(): Platform {
  const platform = withGzip(browserPlatform())
  return {
    ...platform,
    load: (url) => (url.endsWith('/vitals.js') ? import('../vitals/start.js') : platform.load(url)),
  }
}

const later: AgentBundle = (host) => startLater(host, lazyBundle('vitals', host))

/** Starts the agent. A page has one, from whichever script, and one more for each widget that gives its `scripts`. */
export function init(options: MonitorOptions): void {
  launchAgent(options, packagePlatform, { later, replies, blank })
}
