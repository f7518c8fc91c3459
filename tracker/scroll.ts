import type { View } from '../core/page.js'
import { SCROLL_POINT } from '../protocol/points.js'
import { SCROLL_MEASURE_MS } from '../protocol/tracker.js'
import { event, type TrackerHost } from './host.js'

const overflow = (element: Element) => element.scrollHeight - element.clientHeight

/** The document, or the panel under the middle of the viewport if that is tall and has further to scroll. */
function mainScroller(): Element {
  let best = document.scrollingElement ?? document.documentElement
  for (let panel = document.elementFromPoint?.(innerWidth / 2, innerHeight / 2); panel; panel = panel.parentElement) {
    const isMain = overflow(panel) > overflow(best) && panel.clientHeight > innerHeight / 2
    if (isMain && /auto|scroll/.test(getComputedStyle(panel).overflowY)) best = panel
  }
  return best
}

export interface ScrollDepth {
  measure(): void
  /** Emits the view's depth if it has grown. */
  report(): void
}

export function startScrollDepth(host: TrackerHost): ScrollDepth {
  let view: View
  let depth = 0
  let reported = 0
  let isDue = false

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
  host.listen('scroll', () => {
    if (!isDue) {
      host.defer(SCROLL_MEASURE_MS, () => {
        measure()
        // At page exit, the last heartbeat has already gone.
        if (document.hidden) report()
      })
    }
    isDue = true
  })
  return { measure, report }
}
