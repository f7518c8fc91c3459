import { textOf } from '../core/mask.js'
import { unshadowed } from '../core/unshadowed.js'
import { xPathOf } from '../core/xPath.js'
import type { PointerFields } from '../protocol/points.js'

/** A click by keyboard or script falls outside its element, and is put in the middle. */
const inside = (fraction: number) => (fraction >= 0 && fraction <= 1 ? Math.round(1000 * fraction) / 1000 : 0.5)

/** A place as a fraction of its element's box, which holds at any width and inside any scrolling panel. */
export function pointerFields(element: Element, pointer: Pick<MouseEvent, 'clientX' | 'clientY'>): PointerFields {
  const box = unshadowed(element).getBoundingClientRect()
  return {
    xPath: xPathOf(element),
    x: inside((pointer.clientX - box.x) / box.width),
    y: inside((pointer.clientY - box.y) / box.height),
    width: innerWidth,
    text: textOf(element),
  }
}
