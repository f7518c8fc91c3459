import { ofDocument } from '../core/dom.js'
import { lazyBundle } from '../core/lazy.js'
import { patch } from '../core/patch.js'
import type { Stop } from '../core/platform.js'
import { ANONYMOUS_SWITCH_POLL_MS, SWITCH_POLL_MS } from '../protocol/agent.js'
import type { AgentHost } from './host.js'

/** Keeps the switches fresh, and loads the bundles that they and the settings call for. */
export function followSwitches(host: AgentHost): void {
  const { page, link, options } = host
  const loadRecorder = lazyBundle('recorder', host)
  const loadDebug = lazyBundle('debug', host)
  let cancelPoll: Stop | undefined
  /** The user for whom initCf was last called: an id, or '' for nobody. */
  let askedFor: string | undefined

  const userId = () => page.user()?.userId || ''

  const ask = () => {
    if (link.isPaused() || page.isPrivate()) return
    askedFor = userId()
    void link.ask()
  }

  const planPoll = () => {
    cancelPoll?.()
    cancelPoll = host.every(userId() ? SWITCH_POLL_MS : ANONYMOUS_SWITCH_POLL_MS, () => ofDocument('hidden') || ask())
  }

  const loadWanted = () => {
    if (!host.isCollecting() || page.isUnseen()) return
    const { connect, vconsole, videos } = host.switches()
    if (host.settings().replay !== 'off' || (videos && options.replay !== false)) void loadRecorder()
    if (connect === 'on' || vconsole === 'on') void loadDebug()
  }

  // The wait lets a `setUser` that follows `init` share its call.
  const askIfNew = () => host.after(0, () => askedFor !== userId() && ask())

  host.onChange(() => {
    planPoll()
    loadWanted()
    askIfNew()
  })
  host.onView(() => {
    loadWanted()
    askIfNew()
  })
  // The tracker can change the user too.
  patch(host, page, 'setUser', () => void askIfNew())
  planPoll()
}
