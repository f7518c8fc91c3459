import { navigationTiming } from '../../core/navigation.js'
import { unshadowed } from '../../core/unshadowed.js'
import { AFTER_FAILURE_MS, RECORDING_DELAY_MS, RECORDING_LENGTH_MS } from '../../protocol/replay.js'
import type { AgentHost } from '../host.js'
import type { Handover } from './sender.js'

export interface Plan {
  /** Whether events are sent as they come, or kept in case something fails. */
  mode?: 'send' | 'buffer'
  /** What was kept leads up to a failure, and is sent along. */
  hasFailed: boolean
  /** Support asked for this recording, and the visitor is told. */
  isRequested: boolean
  /** Times at which the plan may change by itself. */
  changesAt: number[]
}

/** What the project's mode, a request from support and the time call for. */
export interface Schedule {
  plan(): Plan
  noteFailure(): void
  /** For a page that was loaded or restored, and for a new session. */
  restart(handover?: Handover): void
  sendUntil(): number
}

export function startSchedule(host: AgentHost, onLoad: () => void): Schedule {
  const { clock } = host
  /** When each of the two kinds of timed recording began, by `all` or the request's id. */
  const beginnings = new Map<string, number>()
  let loadedAt: number | undefined
  let isContinued = false
  let sendUntil = 0

  if (unshadowed(document).readyState === 'complete') {
    const sinceLoad = clock.elapsed() - (navigationTiming()?.loadEventEnd || Infinity)
    loadedAt = clock.now() - Math.max(sinceLoad, 0)
  } else {
    // Only the window's own load event reaches a listener on the window.
    host.listen('load', () => {
      loadedAt ??= clock.now()
      onLoad()
    })
  }

  const request = () => (host.options.replay === false ? undefined : host.switches().videos?.videoId)
  /** The timed recordings that are asked for. */
  const timed = () => [host.settings().replay === 'all' && 'all', request()].filter(Boolean) as string[]

  return {
    plan() {
      const now = clock.now()
      const changesAt = [sendUntil]
      const hasFailed = now < sendUntil
      const modeOf = (name: string): Plan['mode'] => {
        const earliest = isContinued ? now : loadedAt! + RECORDING_DELAY_MS
        if (!beginnings.has(name) && earliest) beginnings.set(name, Math.max(earliest, now))
        // A failure does not wait for the recording to begin.
        if (hasFailed) beginnings.set(name, Math.min(beginnings.get(name) ?? now, now))
        const from = beginnings.get(name) ?? Infinity
        changesAt.push(from, from + RECORDING_LENGTH_MS)
        return now < from ? 'buffer' : now < from + RECORDING_LENGTH_MS ? 'send' : undefined
      }
      const modes = timed().map(modeOf)
      const isRequested = !!request() && !!modes[modes.length - 1]
      if (host.settings().replay === 'onError') modes.push(hasFailed ? 'send' : 'buffer')
      return { mode: modes.includes('send') ? 'send' : modes.find(Boolean), hasFailed, isRequested, changesAt }
    },
    noteFailure() {
      sendUntil = clock.now() + AFTER_FAILURE_MS
    },
    restart(handover) {
      beginnings.delete('all')
      isContinued = !!handover?.wasRecording
      sendUntil = handover?.sendUntil ?? 0
    },
    sendUntil: () => sendUntil,
  }
}
