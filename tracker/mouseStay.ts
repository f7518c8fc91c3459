import type { Stop } from '../core/platform.js'
import { recordableTarget } from '../core/pointer.js'
import { MOUSE_STAY_POINT, type PointerFields } from '../protocol/points.js'
import { MOUSE_STAY_MAX_MS, MOUSE_STAY_MIN_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'
import { pointerFields } from './pointerFields.js'

/** Reports where a mouse rested, when it moves on. A touch has no rest. */
export function startMouseStay(host: TrackerHost): void {
  let cancel: Stop | undefined
  let fields: PointerFields | undefined
  let movedAt = 0

  const forget = () => {
    cancel?.()
    fields = undefined
  }

  const finish = () => {
    const stayTime = Math.round(Math.min(host.clock.elapsed() - movedAt, MOUSE_STAY_MAX_MS))
    if (fields) host.emitUnlessLeadsToPrivate(event(MOUSE_STAY_POINT, { ...fields, stayTime }))
    forget()
  }

  host.listen<PointerEvent>('pointermove', (move) => {
    finish()
    const element = move.pointerType !== 'touch' && recordableTarget(move, host.page)
    movedAt = host.clock.elapsed()
    if (element) cancel = host.after(MOUSE_STAY_MIN_MS, () => (fields = pointerFields(element, move)))
  })
  // A stay that ends in a click belongs to the view before it, and shares that click's fate.
  host.listen('pointerdown', finish)
  host.onExit(finish)
  host.onView(forget)
}
