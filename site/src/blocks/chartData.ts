import type { BlockOf } from '../../../protocol/blocks.js'

export type ChartData = Pick<BlockOf<'chart'>, 'kind' | 'unit' | 'labels' | 'series'>

const COLOURS = ['#8fc31f', '#1f5136', '#e5b445', '#5f9fb0', '#d9836a', '#b9c2ae']

export function colourOf(index: number): string | undefined {
  return COLOURS[index % COLOURS.length]
}
