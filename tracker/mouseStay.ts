import { linkOf, recordableTarget } from '../core/pointer.js'
import { MOUSE_STAY_POINT } from '../protocol/points.js'
import { MOUSE_STAY_MAX_MS, MOUSE_STAY_MIN_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'
import { pointerFields } from './pointerFields.js'

/** Reports where a mouse rested, when it moves on or is pressed. A touch has no rest. */
export function startMouseStay(host: TrackerHost): void {
  let element: Element | false | undefined
  let lastMove: PointerEvent
  let movedAt = 0

  host.listen<PointerEvent>('pointerdown pointermove', (move) => {
    const now = host.clock.elapsed()
    const stayTime = Math.round(Math.min(now - movedAt, MOUSE_STAY_MAX_MS))
    // Someone who leaves for the browser's own buttons ends no rest, so nor does the way to a sealed route.
    if (element && element.isConnected && stayTime > MOUSE_STAY_MIN_MS && !host.page.isSealed(linkOf(move))) {
      host.hold(event(MOUSE_STAY_POINT, { ...pointerFields(element, lastMove), stayTime }))
    }
    element = move.pointerType === 'mouse' && recordableTarget(move, host.page)
    lastMove = move
    movedAt = now
  })
  host.onView(() => (element = false))
}
