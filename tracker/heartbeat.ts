import { ofDocument } from '../core/dom.js'
import type { View } from '../core/page.js'
import { SECOND_MS } from '../protocol/limits.js'
import { HEARTBEAT_POINT } from '../protocol/points.js'
import { HEARTBEAT_CHOICES, HEARTBEAT_SECONDS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'

/** Reports each view's visible time: every so often, and when the view ends or is hidden. `onBeat` goes along. */
export function startHeartbeat(host: TrackerHost, onBeat: () => void): void {
  const { clock, page } = host
  const asked = +host.options.heartbeat!
  const periodMs = (HEARTBEAT_CHOICES.includes(asked) ? asked : HEARTBEAT_SECONDS) * SECOND_MS
  let view: View
  let wasVisible = false
  let since = 0

  const beat = (isLeaving?: boolean) => {
    // A longer gap means that the device slept.
    const stayTime = Math.round(Math.min(clock.elapsed() - since, periodMs))
    if (wasVisible && stayTime && !page.isIdle()) host.emit(event(HEARTBEAT_POINT, { stayTime }), view)
    since = clock.elapsed()
    wasVisible = !ofDocument('hidden') && !isLeaving && !page.isUnseen()
    onBeat()
  }

  host.onView((next) => {
    beat()
    view = next
  })
  host.every(periodMs, beat)
  host.onExit((exit) => beat(!!exit))
  host.listen('visibilitychange', () => beat())
}
