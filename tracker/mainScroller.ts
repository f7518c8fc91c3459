const overflow = (element: Element) => element.scrollHeight - element.clientHeight

/** The document, or the panel under the middle of the viewport if that is tall and has further to scroll. */
export function mainScroller(view: Window = window): Element {
  const { document, innerWidth, innerHeight } = view
  let best = document.scrollingElement!
  for (let panel = document.elementFromPoint(innerWidth / 2, innerHeight / 2); panel; panel = panel.parentElement) {
    const isMain = overflow(panel) > overflow(best) && panel.clientHeight > innerHeight / 2
    if (isMain && /auto|scroll/.test(view.getComputedStyle(panel).overflowY)) best = panel
  }
  return best
}
