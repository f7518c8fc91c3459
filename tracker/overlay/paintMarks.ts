import { unshadowed } from '../../core/unshadowed.js'
import { heatColour } from './colours.js'
import type { Placed } from './place.js'

const TAGGED_ELEMENTS = 8
const MARKED_SHARES = [0.75, 0.5, 0.25]

/** A label whose right end is at `x`. `size` is its font size. */
function paintTag(pen: CanvasRenderingContext2D, text: string, x: number, y: number, size: number): void {
  pen.font = `600 ${size}px system-ui, sans-serif`
  const width = pen.measureText(text).width + size * 0.8
  const left = Math.max(0, x - width)
  pen.fillStyle = '#111827dd'
  pen.fillRect(left, y - size * 0.75, width, size * 1.5)
  pen.fillStyle = '#fff'
  pen.textBaseline = 'middle'
  pen.fillText(text, left + size * 0.4, y)
}

/** Labels the leading elements with their shares, where a label would not cover another. */
export function paintShares(pen: CanvasRenderingContext2D, placed: Placed[], view: Window, size: number): void {
  const taken: [x: number, y: number][] = []
  for (const { row, box, spots } of placed.slice(0, TAGGED_ELEMENTS)) {
    const [x, y] = [Math.min(box.right + size, view.innerWidth), Math.max(box.top, size)]
    const isCovered = taken.some(([left, top]) => Math.abs(left - x) < 3.2 * size && Math.abs(top - y) < 1.5 * size)
    if (isCovered || !spots.length || row.percentage < 1) continue
    taken.push([x, y])
    paintTag(pen, `${Math.round(row.percentage)}%`, x, y, size)
  }
}

export function paintOutline(pen: CanvasRenderingContext2D, element: Element, thickness: number): void {
  const { x, y, width, height } = unshadowed(element).getBoundingClientRect()
  // A white edge keeps the line visible on any colour.
  for (const [colour, lineWidth] of [['#fff', 2 * thickness] as const, ['#4f46e5', thickness] as const]) {
    pen.strokeStyle = colour
    pen.lineWidth = lineWidth
    pen.strokeRect(x, y, width, height)
  }
}

/** Tints the element that really scrolls by the share of views that saw each part of it. */
export function paintReach(
  pen: CanvasRenderingContext2D,
  reach: number[],
  scroller: Element,
  { size, label }: { size: number; label(percent: number): string },
): void {
  const views = reach[0]
  if (!views) return
  const { scrollingElement, defaultView } = unshadowed(scroller.ownerDocument)
  const viewport = new DOMRect(0, 0, defaultView!.innerWidth, defaultView!.innerHeight)
  const box = scroller === scrollingElement ? viewport : scroller.getBoundingClientRect()
  const yAt = (depth: number) => box.top - scroller.scrollTop + (scroller.scrollHeight * depth) / 100

  const tint = pen.createLinearGradient(0, yAt(0), 0, yAt(100))
  reach.forEach((count, depth) => tint.addColorStop(depth / 100, `rgba(${heatColour(count / views)},0.38)`))
  pen.fillStyle = tint
  pen.fillRect(box.left, box.top, box.width, box.height)

  const depths = MARKED_SHARES.map((share) => reach.filter((count) => count >= share * views).length - 1)
  let lastY = -Infinity
  for (const depth of new Set([...depths, 100])) {
    const y = Math.min(yAt(depth), yAt(100) - size)
    const isCrowded = y - lastY < 2 * size
    if (isCrowded) continue
    lastY = y
    if (y < box.top || y > box.bottom) continue
    pen.fillStyle = '#111827aa'
    pen.fillRect(box.left, y, box.width, size / 10)
    paintTag(pen, label(Math.round((100 * reach[depth]!) / views)), box.right - size, y, size)
  }
}
