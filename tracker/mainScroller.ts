import { unshadowed } from '../core/unshadowed.js'

const overflow = (element: Element) => element.scrollHeight - element.clientHeight

/** The document, or the panel under the middle of the viewport if that is tall and has further to scroll. */
export function mainScroller(view: Window = window): Element {
  const { innerWidth, innerHeight } = view
  const page = unshadowed(view.document)
  let best = page.scrollingElement!
  let panel = page.elementFromPoint(innerWidth / 2, innerHeight / 2)
  for (; panel; panel = unshadowed(panel).parentElement) {
    const isMain = overflow(panel) > overflow(best) && panel.clientHeight > innerHeight / 2
    if (isMain && /auto|scroll/.test(view.getComputedStyle(panel).overflowY)) best = panel
  }
  return best
}
