/** Finds recorded elements in a document: the live page, or a snapshot of it in a frame. */
import { isTextMasked, parentAcross, textOf } from '../../core/mask.js'
import { meantElement } from '../../core/pointer.js'
import { unshadowed } from '../../core/unshadowed.js'
import { resolveXPath, xPathOf } from '../../core/xPath.js'
import type { HeatElement } from '../../protocol/heatmaps.js'

const LABELS = ['aria-label', 'alt', 'title', 'placeholder']

export interface Anchored extends HeatElement {
  element?: Element
}

/** An element's text or, for an icon, a picture or a field, its label. */
export function labelOf(element: Element): string {
  const labelOn = (each: Element | null) =>
    each && !isTextMasked(each) && LABELS.map((name) => unshadowed(each).getAttribute(name)).find(Boolean)
  return textOf(element) || labelOn(element) || labelOn(unshadowed(element).querySelector('[alt],[aria-label]')) || ''
}

export function anchor(pathList: HeatElement[], within: Document): Anchored[] {
  return pathList.map((row) => {
    const found = resolveXPath(row.xPath, within)
    // Anyone can send a path, and a path can name a text or an attribute.
    const element = unshadowed(found)?.nodeType === Node.ELEMENT_NODE ? found : undefined
    return { ...row, element, text: row.text || (element ? labelOf(element) : '') }
  })
}

/** Whether an element has a place on the page. One in a closed menu has none. */
export function isShown(element: Element | undefined): element is Element {
  const own = unshadowed(element)
  if (!own?.isConnected || own.checkVisibility?.({ visibilityProperty: true }) === false) return false
  const { defaultView, documentElement } = unshadowed(own.ownerDocument)
  const view = defaultView!
  const { width, height, left, right } = own.getBoundingClientRect()
  const pageWidth = Math.max(view.innerWidth, documentElement.scrollWidth)
  return width > 0 && height > 0 && right + view.scrollX > 0 && left + view.scrollX < pageWidth
}

/** The element that a click at this place in the viewport would be recorded on. */
export function elementAt(within: Document, x: number, y: number): Element | undefined {
  let found = unshadowed(within).elementFromPoint(x, y)
  for (let inner; (inner = unshadowed(found)?.shadowRoot?.elementFromPoint(x, y)) && inner !== found;) found = inner
  return found ? meantElement(found) : undefined
}

/** The path under which visitors recorded an element, or else the one that they would. */
export function pathOf(element: Element, rows: Anchored[]): string {
  return rows.find((row) => row.element === element)?.xPath ?? xPathOf(element)
}

/** The rows whose events a tracked element with this path would count: its own, and its children's. */
export function rowsInside<Row extends HeatElement>(xPath: string, rows: Row[]): Row[] {
  return rows.filter((row) => row.xPath.startsWith(xPath) && /^($|\/| >> )/.test(row.xPath.slice(xPath.length)))
}

export function* ancestors(element: Element): Generator<Element> {
  const parent = parentAcross(element)
  if (!parent) return
  yield parent
  yield* ancestors(parent)
}

/** Scrolls an element into sight. `scrollIntoView` would also scroll the page around a frame. */
export function reveal(element: Element): void {
  const { scrollingElement, defaultView } = unshadowed(unshadowed(element).ownerDocument)
  for (const panel of ancestors(element)) {
    const isPage = panel === scrollingElement
    if (!isPage && !/auto|scroll/.test(defaultView!.getComputedStyle(panel).overflowY)) continue
    const frame = isPage ? { top: 0, height: defaultView!.innerHeight } : unshadowed(panel).getBoundingClientRect()
    const { top, bottom } = unshadowed(element).getBoundingClientRect()
    if (top >= frame.top && bottom <= frame.top + frame.height) continue
    panel.scrollBy({ top: top - frame.top - frame.height / 3, behavior: 'instant' })
  }
}
