import { textOf } from '../core/mask.js'
import { xPathOf } from '../core/xPath.js'
import type { PointerFields } from '../protocol/points.js'

/** A place as a fraction of its element's box, which holds at any width and inside any scrolling panel. */
export function pointerFields(element: Element, { clientX, clientY, type, detail }: MouseEvent): PointerFields {
  const { left, top, width, height } = element.getBoundingClientRect()
  // A click by keyboard or script has no place of its own.
  const hasPlace = type !== 'click' || detail
  const fraction = (offset: number, size: number) =>
    hasPlace && size ? +Math.max(0, Math.min(offset / size, 1)).toFixed(3) : 0.5
  return {
    xPath: xPathOf(element),
    x: fraction(clientX - left, width),
    y: fraction(clientY - top, height),
    width: innerWidth,
    text: textOf(element),
  }
}
