/**
 * html2canvas loads each inline SVG as a `data:` picture, which `img-src 'self'` refuses. So its shapes and texts are
 * painted on a canvas instead. At a screenshot's scale, flat colours will do.
 */
import { matching } from '../../core/lostStyles.js'
import { unshadowed } from '../../core/unshadowed.js'
import { SCREENSHOT_SCALE } from '../../protocol/replay.js'

const PARTS = 'path,rect,circle,ellipse,line,polyline,polygon,text'
const NOT_DRAWN = 'defs,symbol,clipPath,mask,marker,pattern'

function outlineOf(shape: SVGGraphicsElement): Path2D {
  const { localName } = shape
  const points = shape.getAttribute('points')
  if (localName === 'path') return new Path2D(shape.getAttribute('d') ?? '')
  if (points) return new Path2D(`M${points}${localName === 'polygon' ? 'Z' : ''}`)
  if (localName === 'line') {
    const { x1, y1, x2, y2 } = shape as SVGLineElement
    return new Path2D(`M${[x1, y1, x2, y2].map(({ baseVal }) => baseVal.value)}`)
  }
  const { x, y, width, height } = shape.getBBox()
  const outline = new Path2D()
  if (localName === 'rect') outline.rect(x, y, width, height)
  else outline.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI)
  return outline
}

/** A gradient gives its first colour. */
function colorOf(paint: string, svg: SVGSVGElement): string {
  const id = /^url\(.*#([^")]+)/.exec(paint)?.[1]
  const stop = id && unshadowed(svg.ownerDocument).getElementById(id)?.querySelector('stop')
  return stop ? getComputedStyle(stop).stopColor : id || paint === 'none' ? 'transparent' : paint
}

function opacityOf(element: Element, svg: Element): number {
  const { opacity, display, visibility } = getComputedStyle(element)
  if (display === 'none' || visibility === 'hidden') return 0
  return element === svg ? 1 : +opacity * opacityOf(element.parentElement!, svg)
}

function paintPart(pen: CanvasRenderingContext2D, part: SVGGraphicsElement, svg: SVGSVGElement): void {
  const opacity = opacityOf(part, svg)
  const matrix = opacity && part.getScreenCTM()
  if (!matrix) return
  const style = getComputedStyle(part)
  pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
  pen.globalAlpha = opacity * +style.fillOpacity
  pen.fillStyle = colorOf(style.fill, svg)
  if (part.localName === 'text') {
    const { x, y, width, height } = part.getBBox()
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`
    pen.textBaseline = 'middle'
    return pen.fillText(part.textContent.trim(), x, y + height / 2, width)
  }
  const outline = outlineOf(part)
  pen.fill(outline, style.fillRule as CanvasFillRule)
  pen.globalAlpha = opacity * +style.strokeOpacity
  pen.strokeStyle = colorOf(style.stroke, svg)
  pen.lineWidth = parseFloat(style.strokeWidth)
  pen.setLineDash(style.strokeDasharray.split(',').map(parseFloat))
  if (parseFloat(style.strokeWidth)) pen.stroke(outline)
}

function paint(svg: SVGSVGElement): HTMLCanvasElement {
  const { x, y, width, height } = svg.getBoundingClientRect()
  const canvas = unshadowed(svg.ownerDocument).createElement('canvas')
  canvas.width = Math.ceil(width * SCREENSHOT_SCALE) || 1
  canvas.height = Math.ceil(height * SCREENSHOT_SCALE) || 1
  // html2canvas has written all of the drawing's styles on it.
  canvas.style.cssText = svg.style.cssText
  // The page's transforms are in the shapes' own already.
  canvas.style.transform = 'none'
  if (x > innerWidth || y > innerHeight || x + width < 0 || y + height < 0) return canvas
  const pen = canvas.getContext('2d')!
  for (const part of svg.querySelectorAll<SVGGraphicsElement>(PARTS)) {
    if (part.closest(NOT_DRAWN)) continue
    pen.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0)
    pen.translate(-x, -y)
    paintPart(pen, part, svg)
  }
  return canvas
}

/** Replaces the inline drawings in a copy of the page. */
export function paintDrawings(copy: Document): void {
  const drawings = (matching(copy, 'svg') as SVGSVGElement[]).filter((svg) => !svg.ownerSVGElement)
  // All are painted before any goes, since one may hold the gradients of the others.
  const canvases = drawings.map(paint)
  drawings.forEach((svg, index) => svg.replaceWith(canvases[index]!))
}
