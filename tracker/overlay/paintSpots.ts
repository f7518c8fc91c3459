import { heatColour } from './colours.js'
import type { Placed } from './place.js'

/** Heat is summed on a grid of this many CSS pixels a cell, and stretched smoothly. */
const CELL = 4
const RADIUS = 24
const REACH = RADIUS / CELL
const MAX_ALPHA = 190

/** About the greatest heat anywhere on the page, in or out of sight, so that colours hold still while it scrolls. */
function peakOf(placed: Placed[]): number {
  let peak = 0
  for (const { row, box } of placed) {
    const sums = new Map<string, number>()
    for (const [x, y, weight] of row.spots) {
      const patch = `${Math.floor((x * box.width) / RADIUS)} ${Math.floor((y * box.height) / RADIUS)}`
      sums.set(patch, (sums.get(patch) ?? 0) + weight)
      peak = Math.max(peak, sums.get(patch)!)
    }
  }
  return peak
}

function sumHeat(placed: Placed[], columns: number, rows: number): Float32Array {
  const heat = new Float32Array(columns * rows)
  for (const [x, y, weight] of placed.flatMap(({ spots }) => spots)) {
    const [centreX, centreY] = [x / CELL - 0.5, y / CELL - 0.5]
    for (let j = Math.max(0, Math.ceil(centreY - REACH)); j <= centreY + REACH && j < rows; j++) {
      for (let i = Math.max(0, Math.ceil(centreX - REACH)); i <= centreX + REACH && i < columns; i++) {
        const nearness = 1 - ((i - centreX) ** 2 + (j - centreY) ** 2) / REACH ** 2
        if (nearness > 0) heat[j * columns + i]! += weight * nearness ** 3
      }
    }
  }
  return heat
}

export function paintSpots(pen: CanvasRenderingContext2D, placed: Placed[], view: Window): void {
  const columns = Math.ceil(view.innerWidth / CELL)
  const rows = Math.ceil(view.innerHeight / CELL)
  const peak = peakOf(placed)
  const image = new ImageData(columns, rows)
  sumHeat(placed, columns, rows).forEach((sum, cell) => {
    // The root keeps a single click visible beside a thousand.
    const heat = Math.sqrt(sum / peak)
    if (sum) image.data.set([...heatColour(heat), MAX_ALPHA * Math.min(1, 1.5 * Math.sqrt(heat))], 4 * cell)
  })
  const grid = Object.assign(document.createElement('canvas'), { width: columns, height: rows })
  grid.getContext('2d')!.putImageData(image, 0, 0)
  pen.drawImage(grid, 0, 0, columns * CELL, rows * CELL)
}
