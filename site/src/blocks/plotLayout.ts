/** Decides how a chart is drawn at a given width, so that every label has room. Sizes are in pixels. */
import { formatValue, valueFormatOf } from '../../../protocol/notation.js'
import type { ChartData } from './chartData.js'

export const FONT_SIZE = 12
export const LINE_HEIGHT = 16
export const BAR_MAX = 52
export const BAR_GAP = 4
/** The share of a category's width that is left empty on each side of its bars. */
export const CATEGORY_GAP = 0.1
export const RIGHT_MARGIN = 8
const SCALE_STEPS_MAX = 6
const LABEL_GAP = 6
const AXIS_PADDING = 14
/** Of a chart with bars lying down, the share that the category names may take before they wrap. */
const NAMES_SHARE_MAX = 0.4

export type PlotLayout =
  | { bars: 'lying'; namesWidth: number; valuesWidth: number; rowHeight: number }
  | {
      bars?: undefined
      axisWidth: number
      scale: number[]
      ticks: string[]
      angle: number
      ticksHeight: number
      showsValues: boolean
    }

const isDay = (label: string): boolean => /^\d{4}-\d\d-\d\d$/.test(label)

/** The year of a run of days is in the text beside the chart, and in each day's tooltip. */
export const shortLabel = (label: string): string => (isDay(label) ? label.slice(5) : label)

/** The first, the last, and others between that are at least `stride` apart. */
function spread(labels: string[], stride: number): string[] {
  const last = labels.length - 1
  const gaps = Math.max(1, Math.floor(last / stride))
  return [...new Set(Array.from({ length: gaps + 1 }, (_, at) => labels[Math.round((at * last) / gaps)]!))]
}

/** Round marks that just cover `values`. Recharts always draws five, which are odd or leave half the chart empty. */
export function scaleOver(values: number[]): number[] {
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0]
  const span = most - least || Math.abs(most) || 1
  const power = 10 ** Math.floor(Math.log10(span / SCALE_STEPS_MAX))
  // In binary, 0.3 / 0.1 falls just short of 3.
  const tidy = (value: number) => Number(value.toPrecision(12))
  const scales = [1, 2, 5, 10, 20].map((times) => {
    const step = times * power
    const first = Math.floor(tidy(least / step))
    const steps = Math.max(1, Math.ceil(tidy(most / step)) - first)
    return Array.from({ length: steps + 1 }, (_, at) => tidy((first + at) * step))
  })
  return scales.find(({ length }) => length <= SCALE_STEPS_MAX + 1)!
}

export function layOut(
  { kind, labels, series }: ChartData,
  width: number,
  widthOf: (text: string) => number,
): PlotLayout {
  const widest = (texts: string[]) => Math.ceil(Math.max(0, ...texts.map(widthOf)))
  const labelWidth = widest(labels.map(shortLabel))
  const values = series.flatMap((each) => each.values)
  const valueWidth = widest(values.map(valueFormatOf(series)))
  const scale = scaleOver(kind === 'bar' ? [0, ...values] : values)
  const axisWidth = widest(scale.map((mark) => formatValue(mark))) + AXIS_PADDING
  const step = (width - axisWidth - RIGHT_MARGIN) / labels.length
  const labelsFit = labelWidth + LABEL_GAP <= step
  const level = { axisWidth, scale, ticks: labels, angle: 0, ticksHeight: 2 * LINE_HEIGHT }

  if (kind === 'bar') {
    const barStep = series.length > 1 ? Math.min(BAR_MAX, (step * (1 - 2 * CATEGORY_GAP)) / series.length) : step
    if (labelsFit && valueWidth + 2 <= barStep) return { ...level, showsValues: true }
    const namesWidth = Math.min(labelWidth, Math.floor(width * NAMES_SHARE_MAX))
    // Words wrap whole, so a wrapped name may take a line more than its length says.
    const lines = labelWidth > namesWidth ? Math.ceil(labelWidth / namesWidth) + 1 : 1
    const rowHeight = Math.max(lines * LINE_HEIGHT, (series.length * (LINE_HEIGHT + BAR_GAP)) / (1 - 2 * CATEGORY_GAP))
    return { bars: 'lying', namesWidth, valuesWidth: valueWidth + AXIS_PADDING, rowHeight: Math.ceil(rowHeight) + 8 }
  }

  // Two lines may cross, and their values with them.
  const showsValues = series.length === 1 && valueWidth + LABEL_GAP <= step
  if (labelsFit) return { ...level, showsValues }
  // Days are a scale, like the values: a reader needs its ends and even marks between, not each day's name.
  if (labels.every(isDay))
    return { ...level, ticks: spread(labels, Math.ceil((labelWidth + 3 * LABEL_GAP) / step)), showsValues }
  const ticks = spread(labels, Math.ceil(LINE_HEIGHT / step))
  return { axisWidth, scale, ticks, angle: -90, ticksHeight: labelWidth + LINE_HEIGHT, showsValues }
}
