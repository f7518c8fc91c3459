/** Exposure points, and points picked in the dashboard. Only pages that have some download this. */
import { ofDocument } from '../core/dom.js'
import { attempt } from '../core/guard.js'
import { isBlocked } from '../core/mask.js'
import { unshadowed } from '../core/unshadowed.js'
import { resolveXPath } from '../core/xPath.js'
import { EXPOSURE_SCAN_MS } from '../protocol/tracker.js'
import type { VisualPoint } from '../protocol/wire.js'
import { EXPOSURE_ATTRIBUTE, event, pointEvent, type TrackerHost } from './host.js'

type PointOn = [element: Element | undefined, pointId: string]

/** Whether a route is the page as reports name it, where `:name` is one segment and a last `*` is the rest. */
export function isOnPage(route: string, pagePath: string): boolean {
  const pattern = pagePath
    .replace(/[^\w/:*]/g, '\\$&')
    .replace(/\/:\w+/g, '/[^/#]+')
    .replace(/\*/g, '[^#]*')
  return RegExp(`^${pattern}$`).test((attempt(() => decodeURI(route)) ?? route).replace('#!', '#'))
}

function picked({ link, page }: TrackerHost, kind: VisualPoint['eventType']): PointOn[] {
  return (link.config()?.marquee ?? [])
    .filter(({ eventType, path }) => eventType === kind && (!path || isOnPage(page.view().route, path)))
    .map(({ xPath, pointId }) => [resolveXPath(xPath), pointId])
}

/** Fires an element's exposure points once in each view, when it comes into sight. */
function startExposure(host: TrackerHost): void {
  let points: PointOn[] = []
  let seen: WeakSet<Element>
  const onSight = ({ target, isIntersecting }: IntersectionObserverEntry) => {
    if (!isIntersecting || seen.has(target) || isBlocked(target)) return
    seen.add(target)
    for (const [element, pointId] of points) if (element === target) host.emit(pointEvent(target, pointId))
  }
  const observer = new IntersectionObserver((entries) => attempt(() => entries.forEach(onSight)))

  const scan = () => {
    if (ofDocument('hidden')) return
    const marked = [...unshadowed(document).querySelectorAll(`[${EXPOSURE_ATTRIBUTE}]`)]
    points = [
      ...marked.map((element): PointOn => [element, element.getAttribute(EXPOSURE_ATTRIBUTE)!]),
      ...picked(host, 'exposure'),
    ]
    for (const [element] of points) if (element) observer.observe(element)
  }

  host.onView(() => {
    observer.disconnect()
    seen = new WeakSet()
  })
  // Looking now and then costs less than observing every change to the page.
  host.every(EXPOSURE_SCAN_MS, scan)
  host.onStop(() => observer.disconnect())
  scan()
}

export function startPoints(host: TrackerHost): void {
  host.join(host.clickListeners, ([path, xPath]) => {
    for (const [element, pointId] of picked(host, 'click')) {
      // Reports count these from plain clicks too, and know the twin by its path.
      if (element && path.includes(element)) host.hold(event(pointId, { xPath }))
    }
  })
  startExposure(host)
}
