import type { View } from '../core/page.js'
import { SCROLL_POINT } from '../protocol/points.js'
import { SCROLL_MEASURE_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'
import { mainScroller } from './mainScroller.js'

/** `report` emits the view's depth if it has grown. */
export function startScrollDepth(host: TrackerHost): [measure: () => void, report: () => void] {
  let view: View
  let depth = 0
  let reported = 0
  let isDue: unknown

  const measure = () => {
    isDue = false
    const { scrollTop, clientHeight, scrollHeight } = mainScroller()
    depth = Math.max(depth, Math.min(Math.round((100 * (scrollTop + clientHeight)) / scrollHeight) || 0, 100))
  }

  const report = () => {
    if (depth > reported) host.emit(event(SCROLL_POINT, { depth, width: innerWidth }), view)
    reported = depth
  }

  host.onView((next) => {
    report()
    view = next
    depth = reported = 0
  })
  host.listen('scroll', () => (isDue ||= host.after(SCROLL_MEASURE_MS, measure)))
  // This runs before the last heartbeat, which reports it.
  host.onExit(() => isDue && measure())
  return [measure, report]
}
