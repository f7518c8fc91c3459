import { ofDocument } from '../../core/dom.js'
import type { AgentHost, Span } from '../host.js'
import { shiftCause } from './causes.js'
import { isObservable, observe } from './observe.js'
import type { Note } from './readings.js'
import { spanAt } from './spans.js'

/** These figures are part of CLS's definition. */
const GAP_MS = 1000
const WINDOW_MS = 5000

interface Burst {
  start: number
  end: number
  sum: number
  largest: LayoutShift
}

/** Each view's CLS: the sum of its worst burst of shifts. */
export function measureShifts(host: AgentHost, note: Note): void {
  if (!isObservable('layout-shift')) return
  const bursts = new WeakMap<Span, Burst>()
  const worst = new WeakMap<Span, number>()

  // A steady view counts too, once it has been seen.
  const noteSteady = () => {
    const span = spanAt(host, Infinity)!
    if (!ofDocument('hidden') && !worst.has(span)) note(span, 'CLS', { value: 0 })
  }
  host.onView(noteSteady)
  host.listen('visibilitychange', noteSteady)

  observe<LayoutShift>(host, ['layout-shift'], (shifts) => {
    for (const shift of shifts) {
      const at = shift.startTime
      const span = spanAt(host, at)
      if (!span || shift.hadRecentInput) continue
      let burst = bursts.get(span)
      if (!burst || at - burst.end >= GAP_MS || at - burst.start >= WINDOW_MS) {
        bursts.set(span, (burst = { start: at, end: at, sum: 0, largest: shift }))
      }
      burst.end = at
      burst.sum += shift.value
      if (shift.value > burst.largest.value) burst.largest = shift
      if (burst.sum <= (worst.get(span) || 0)) continue
      worst.set(span, burst.sum)
      note(span, 'CLS', { value: burst.sum, at: burst.largest.startTime, cause: shiftCause(host, burst.largest) })
    }
  })
}
