import { attempt } from '../core/guard.js'
import { toJson } from '../core/toJson.js'
import { resolveXPath } from '../core/xPath.js'
import type { Fields } from '../protocol/records.js'
import { event, type TrackerHost } from './host.js'

/** An element, and the point that it fires. */
export type PointOn = [element: Element | undefined, pointId: string]

/** The points of one kind on this page: those named by attribute, and those picked in the dashboard. */
export function pointsOnPage(
  { link, page }: TrackerHost,
  kind: 'click' | 'exposure',
  candidates: Element[],
): PointOn[] {
  const segments = page.view().route.replace(/\/$/, '').split('/')
  const isHere = (path: string) => {
    const wanted = path.replace(/\/$/, '').split('/')
    return (
      wanted.length === segments.length &&
      wanted.every(
        (part, i) => /^[:*]/.test(part) || part === attempt(() => decodeURI(segments[i]!)) || part === segments[i],
      )
    )
  }
  const picked = (link.config?.marquee ?? []).filter(
    ({ eventType, path }) => eventType === kind && (!path || isHere(path)),
  )
  return [
    ...candidates.map((element): PointOn => [element, element.getAttribute?.(`data-wp-${kind}`) ?? '']),
    ...picked.map(({ xPath, pointId }): PointOn => [resolveXPath(xPath), pointId]),
  ].filter(([element, pointId]) => element && pointId)
}

/** A point's event, with the element's `data-wp-fields` JSON. */
export function pointEvent([element, pointId]: PointOn): ReturnType<typeof event> {
  const fields = attempt(() => JSON.parse(element!.getAttribute('data-wp-fields')!))
  return event(pointId, toJson({ ...fields }) as Fields)
}
