import type { Heatmap } from '../../protocol/heatmaps.js'
import { mainScroller } from '../mainScroller.js'
import { anchor, isShown, type Anchored } from './anchor.js'
import { paintOutline, paintReach, paintShares } from './paintMarks.js'
import { paintSpots } from './paintSpots.js'
import { place } from './place.js'

const FONT_SIZE = 11

export interface Look {
  /** Screen pixels for each of the page's. */
  scale?: number
  outlined?: (Element | undefined)[]
  /** Like "50% saw this far". */
  reachLabel(percent: number): string
}

export interface HeatLayer {
  /** Finds a map's elements. Call it again when the page has changed. */
  show(map?: Heatmap): Anchored[]
  paint(look: Look): void
}

/**
 * Draws a heat map on a canvas that covers a window's viewport. Each paint reads where the elements are now, so fixed
 * bars, open menus and scrolling panels need no special case.
 */
export function heatLayer(canvas: HTMLCanvasElement, view: Window): HeatLayer {
  let map: Heatmap | undefined
  let rows: Anchored[] = []
  return {
    show(next) {
      map = next
      return (rows = anchor(next?.pathList ?? [], view.document))
    },
    paint({ scale = 1, outlined = [], reachLabel }) {
      const density = scale * devicePixelRatio
      const size = FONT_SIZE / scale
      // Setting the size clears the canvas.
      canvas.width = view.innerWidth * density
      canvas.height = view.innerHeight * density
      const pen = canvas.getContext('2d')
      if (!pen || !canvas.width || !canvas.height) return
      pen.scale(density, density)

      if (map?.kind === 'scroll') paintReach(pen, map.reach, mainScroller(view), { size, label: reachLabel })
      const placed = place(rows, view)
      if (placed.length) paintSpots(pen, placed, view)
      for (const element of outlined) if (isShown(element)) paintOutline(pen, element, 2 / scale)
      paintShares(pen, placed, view, size)
    },
  }
}
