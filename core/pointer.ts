import { closestAcross, isBlocked } from './mask.js'
import type { Page } from './page.js'

const CONTROLS = 'a,button,input,select,textarea,label,summary,[role=button],[data-wp-click]'

/** The element that a visitor means by pointing at `origin`: the control around it, and never a part of a drawing. */
export function meantElement(origin: Element): Element {
  return origin.closest(CONTROLS) ?? origin.closest('svg')?.parentElement ?? origin
}

/** What a pointer event was aimed at, unless that is blocked or links to a private route. */
export function recordableTarget(event: Event, page: Page): Element | undefined {
  const origin = event.composedPath()[0]
  if (!(origin instanceof Element) || isBlocked(origin)) return
  const link = closestAcross(origin, 'a[href]') as HTMLAnchorElement | undefined
  if (!link || !page.isPrivate(`${link.href}`)) return meantElement(origin)
}
