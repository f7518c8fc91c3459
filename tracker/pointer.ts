/** All that the tracker collects about elements. A tag fetches it right after `tracker.js`. */
import { lazyBundle } from '../core/lazy.js'
import { unshadowed } from '../core/unshadowed.js'
import { EXPOSURE_SCAN_MS } from '../protocol/tracker.js'
import { startClicks } from './clicks.js'
import { EXPOSURE_ATTRIBUTE, type PointerBundle, type SnapshotBundle } from './host.js'
import { startMouseStay } from './mouseStay.js'
import { startScrollDepth } from './scroll.js'

export const startPointer: PointerBundle = (host) => {
  const { link, page, options } = host
  const loadSnapshot = lazyBundle<ReturnType<SnapshotBundle>>('snapshot', host)
  const loadPoints = lazyBundle('points', host)
  const [measureScroll, reportScroll] = startScrollDepth(host)

  startClicks(host)
  startMouseStay(host)
  host.every(EXPOSURE_SCAN_MS, () => {
    const hasPoints = link.config()?.marquee?.length || unshadowed(document).querySelector(`[${EXPOSURE_ATTRIBUTE}]`)
    if (hasPoints && !page.isPrivate()) void loadPoints()
  })

  return {
    onBeat: reportScroll,
    onDrawn(view) {
      measureScroll()
      if (options.platform.random() < (link.config()?.snapshots as number)) {
        loadSnapshot()
          .then((take) => take!(view))
          .catch(() => {})
      }
    },
  }
}
