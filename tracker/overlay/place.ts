/** Turns places inside elements into places in the viewport, as the page is laid out and scrolled now. */
import { unshadowed } from '../../core/unshadowed.js'
import type { Spot } from '../../protocol/heatmaps.js'
import { ancestors, isShown, type Anchored } from './anchor.js'

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>

export interface Placed {
  row: Anchored
  box: DOMRect
  /** In viewport pixels, without those that are out of sight. */
  spots: Spot[]
}

const boxOf = (element: Element) => unshadowed(element).getBoundingClientRect()
const holds = (box: Box, [x, y]: Spot) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom

/** Fixed and sticky bars at the top or bottom edge, which the page scrolls under. */
function bars(view: Window): Element[] {
  const { document, innerWidth, innerHeight } = view
  const across = (y: number) => unshadowed(document).elementsFromPoint(innerWidth / 2, y)
  return [...across(1), ...across(innerHeight - 2)]
    .filter((element) => /fixed|sticky/.test(view.getComputedStyle(element).position))
    .filter((element) => boxOf(element).height < innerHeight / 2)
}

/** The boxes of the panels that cut an element off. */
function clips(element: Element, view: Window): Box[] {
  const boxes: Box[] = []
  const { body, documentElement } = unshadowed(view.document)
  let position = view.getComputedStyle(element).position
  for (const panel of ancestors(element)) {
    // The overflow of the body and the root applies to the viewport.
    if (position === 'fixed' || panel === body || panel === documentElement) break
    const style = view.getComputedStyle(panel)
    if (position === 'absolute' && style.position === 'static') continue
    if (/auto|scroll|hidden/.test(style.overflowY) && style.display !== 'contents') boxes.push(boxOf(panel))
    position = style.position
  }
  return boxes
}

export function place(rows: Anchored[], view: Window): Placed[] {
  const viewport = { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight }
  const covers = bars(view)
  return rows
    .filter(({ element }) => isShown(element))
    .map((row) => {
      const element = row.element!
      const box = boxOf(element)
      if (box.bottom < 0 || box.top > viewport.bottom) return { row, box, spots: [] }
      const inside = [viewport, ...clips(element, view)]
      const line = [element, ...ancestors(element)]
      const isInBar = covers.some((bar) => line.includes(bar))
      const under = isInBar ? [] : covers.map(boxOf)
      const spots = row.spots
        .map(([x, y, weight]): Spot => [box.left + x * box.width, box.top + y * box.height, weight])
        .filter((spot) => inside.every((clip) => holds(clip, spot)) && !under.some((bar) => holds(bar, spot)))
      return { row, box, spots }
    })
}
