import { attempt } from '../core/guard.js'
import { isBlocked } from '../core/mask.js'
import { EXPOSURE_SCAN_MS } from '../protocol/tracker.js'
import type { TrackerHost } from './host.js'
import { pointEvent, pointsOnPage, type PointOn } from './points.js'

/** Fires an element's exposure points once in each view, when it comes into sight. */
export function startExposure(host: TrackerHost): void {
  let points: PointOn[] = []
  let seen: WeakSet<Element>
  const observer = new IntersectionObserver((entries) =>
    attempt(() => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting || seen.has(target) || isBlocked(target)) continue
        seen.add(target)
        for (const point of points) if (point[0] === target) host.emit(pointEvent(point))
      }
    }),
  )
  const disconnect = () => observer.disconnect()

  host.onView(() => {
    disconnect()
    seen = new WeakSet()
  })
  // Looking now and then costs less than observing every change to the page.
  host.every(EXPOSURE_SCAN_MS, () => {
    if (document.hidden) return
    points = pointsOnPage(host, 'exposure', [...document.querySelectorAll('[data-wp-exposure]')])
    for (const [element] of points) observer.observe(element!)
  })
  host.onStop(disconnect)
}
