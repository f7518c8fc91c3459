import type { ReactNode } from 'react'
import { Bar, CartesianGrid, ComposedChart, Line, Pie, PieChart, Tooltip, XAxis, YAxis } from 'recharts'
import { colourOf, type ChartData } from './chartData.js'

const FILL = { responsive: true, width: '100%', height: '100%', accessibilityLayer: false } as const
const TEXT = { fill: '#56655a', fontSize: 12 }
/** With more marks than this, their values would overlap, and the axis has to do. */
const LABELLED_MARKS_MAX = 10

export function Plot({ kind, labels, series }: ChartData): ReactNode {
  if (kind === 'donut') {
    const slices = labels.map((name, index) => ({ name, value: series[0]?.values[index], fill: colourOf(index) }))
    return (
      <PieChart {...FILL} aria-hidden>
        <Pie
          data={slices}
          dataKey="value"
          innerRadius="58%"
          outerRadius="96%"
          startAngle={90}
          endAngle={-270}
          rootTabIndex={-1}
          isAnimationActive={false}
        />
        <Tooltip />
      </PieChart>
    )
  }

  const rows = labels.map((label, index) => ({ label, ...series.map(({ values }) => values[index]) }))
  const label = labels.length * series.length <= LABELLED_MARKS_MAX && { position: 'top' as const, offset: 9, ...TEXT }
  return (
    <ComposedChart {...FILL} aria-hidden data={rows} margin={{ top: 24, right: 8 }}>
      <CartesianGrid vertical={false} stroke="#e6e8dc" />
      <XAxis
        dataKey="label"
        scale="band"
        tick={TEXT}
        tickLine={false}
        stroke="#c9cfbd"
        minTickGap={kind === 'line' ? 32 : 4}
        tickMargin={8}
      />
      <YAxis width={44} tick={TEXT} tickLine={false} axisLine={false} domain={[kind === 'bar' ? 0 : 'auto', 'auto']} />
      <Tooltip itemStyle={{ color: TEXT.fill }} />
      {series.map(({ name }, index) => {
        const shared = { name, dataKey: String(index), label, isAnimationActive: false }
        return kind === 'bar' ? (
          <Bar key={name} {...shared} fill={colourOf(index)} maxBarSize={52} radius={[3, 3, 0, 0]} />
        ) : (
          <Line key={name} {...shared} stroke={colourOf(index)} strokeWidth={3} dot={Boolean(label)} />
        )
      })}
    </ComposedChart>
  )
}
