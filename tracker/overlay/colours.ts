/** Cold to hot, as red, green and blue. */
const STOPS = [
  [37, 99, 235],
  [6, 182, 212],
  [34, 197, 94],
  [250, 204, 21],
  [239, 68, 68],
]

/** For a legend. */
export const HEAT_GRADIENT = `linear-gradient(to right, ${STOPS.map((stop) => `rgb(${stop})`)})`

/** `heat` runs from 0 to 1. */
export function heatColour(heat: number): number[] {
  const at = Math.max(0, Math.min(heat, 1)) * (STOPS.length - 1)
  const [from, to] = [STOPS[Math.floor(at)]!, STOPS[Math.ceil(at)]!]
  return from.map((channel, i) => Math.round(channel + (to[i]! - channel) * (at % 1)))
}
