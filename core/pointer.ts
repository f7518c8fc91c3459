import { closestAcross, isBlocked, parentAcross } from './mask.js'
import type { Page } from './page.js'

/** The element that a visitor means by pointing at `origin`: the control around it, and never a part of a drawing. */
export function meantElement(origin: Element): Element {
  const drawing = closestAcross(origin, 'svg')
  const element = (drawing && parentAcross(drawing)) || origin
  return closestAcross(element, 'a,button,[role=button],[data-wp-click]') || element
}

/** The address of the link that an event is in. */
export function linkOf(event: Pick<Event, 'composedPath'>): string | undefined {
  return (closestAcross(event.composedPath()[0] as Element, 'a') as HTMLAnchorElement | undefined)?.href
}

/** What a pointer event was aimed at, unless that is blocked or links to a private route. */
export function recordableTarget(event: Pick<Event, 'composedPath'>, page: Page): Element | undefined {
  const origin = event.composedPath()[0] as Element
  if (!isBlocked(origin) && !page.isPrivate(linkOf(event))) return meantElement(origin)
}
