import { useState, type ReactNode } from 'react'
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  ReferenceArea,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts'
import type { Series } from '../../protocol/reports/scope.js'
import { useFormat } from './format.js'
import { useScope } from './scope.js'
import { endsNow } from './scopeParams.js'
import { seriesColor } from './theme.js'

export interface ChartLine<Point> {
  label: string
  /** Null leaves a gap. */
  value: (point: Point) => number | null
  /** Default: `seriesColor` of its position. */
  color?: string
}

interface TrendChartProps<Point> {
  series: Series<Point>
  lines: ChartLine<Point>[]
  /** Bars are stacked; areas and lines overlap. */
  kind?: 'area' | 'line' | 'bar'
  /** For values that are not counts. */
  format?: (value: number | null) => string
  height?: number
}

const TICK = { fill: 'var(--muted)', fontSize: 11.5 }

function Swatch({ color }: { color: string }) {
  return <span className="swatch" style={{ background: color }} />
}

/** Dragging across it narrows the scope's range to those buckets. */
export function TrendChart<Point>({
  series,
  lines,
  kind = 'area',
  format,
  height = 240,
}: TrendChartProps<Point>): ReactNode {
  const formats = useFormat()
  const scope = useScope()
  const [drag, setDrag] = useState<[number, number]>()
  const { points, unit } = series
  const drawn = lines.map((line, index) => ({ ...line, key: `y${index}`, color: line.color ?? seriesColor(index) }))
  // The last bucket of a live range is still filling. Drawn solid, it would look like a fall.
  const open = kind !== 'bar' && endsNow(scope.range) ? points.length - 1 : Infinity
  const rows = points.map((point, index) => {
    const cells = drawn.flatMap(({ key, value }) => [
      [key, index < open ? value(point) : null],
      [`${key}open`, index >= open - 1 ? value(point) : null],
    ])
    return { time: point.time, ...Object.fromEntries(cells) }
  })

  function zoom() {
    setDrag(undefined)
    if (!drag || drag[0] === drag[1]) return
    const to = points.find(({ time }) => time > Math.max(...drag))?.time ?? scope.bounds().to
    scope.set({ range: { from: Math.min(...drag), to } })
  }

  function tooltip({ label }: { label?: string | number }) {
    const point = points.find(({ time }) => time === label)
    if (!point) return null
    return (
      <div className="chart-tip">
        <div className="muted">{unit === 'day' ? formats.date(point.time) : formats.short(point.time)}</div>
        {drawn.map(({ key, color, label: name, value }) => (
          <div key={key}>
            <Swatch color={color} /> {name} <b>{(format ?? formats.number)(value(point))}</b>
          </div>
        ))}
      </div>
    )
  }

  /** A value between two gaps has no line to lie on, so it gets a dot. */
  function loneDot(
    { value, color }: (typeof drawn)[number],
    { cx, cy, index }: { cx?: number; cy?: number; index: number },
  ) {
    const has = (at: number) => points[at] !== undefined && value(points[at]) !== null
    const alone = cy != null && has(index) && !has(index - 1) && !has(index + 1)
    return alone ? <circle key={index} cx={cx} cy={cy} r={3} fill={color} /> : <g key={index} />
  }

  return (
    <div className="chart">
      <ResponsiveContainer height={height}>
        <ComposedChart
          data={rows}
          // Room for half of the last label: where it does not fit, recharts drops most of the others too.
          margin={{ top: 8, right: kind === 'bar' ? 4 : 30, bottom: 0, left: 0 }}
          barCategoryGap="18%"
          aria-label={lines.map(({ label }) => label).join(', ')}
          onMouseDown={({ activeLabel }) => activeLabel && setDrag([+activeLabel, +activeLabel])}
          onMouseMove={({ activeLabel }) => drag && activeLabel && setDrag([drag[0], +activeLabel])}
          onMouseUp={zoom}
          onMouseLeave={() => setDrag(undefined)}
        >
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis
            dataKey="time"
            tickFormatter={(time: number) => formats.bucket(time, unit)}
            tick={TICK}
            tickLine={false}
            axisLine={{ stroke: 'var(--edge)' }}
            minTickGap={16}
            interval="equidistantPreserveStart"
            height={24}
          />
          <YAxis
            tickFormatter={(value: number) => (format ?? formats.compact)(value)}
            allowDecimals={Boolean(format)}
            niceTicks="snap125"
            tick={TICK}
            tickLine={false}
            axisLine={false}
            width={format ? 56 : 42}
          />
          <Tooltip content={tooltip} cursor={{ stroke: 'var(--edge)' }} isAnimationActive={false} />
          {drawn.flatMap((line) => {
            const shared = { name: line.label, fill: line.color, isAnimationActive: false }
            if (kind === 'bar')
              return <Bar key={line.key} dataKey={line.key} {...shared} stackId="all" maxBarSize={36} />
            return [line.key, `${line.key}open`].map((key) => (
              <Area
                key={key}
                dataKey={key}
                {...shared}
                stroke={line.color}
                strokeWidth={2}
                strokeDasharray={key === line.key ? undefined : '3 4'}
                fillOpacity={kind === 'area' ? 0.1 : 0}
                dot={(dot) => loneDot(line, dot)}
                activeDot={{ r: 4, stroke: 'var(--surface)', fill: line.color }}
              />
            ))
          })}
          {drag && <ReferenceArea x1={drag[0]} x2={drag[1]} fill="var(--accent)" fillOpacity={0.12} />}
        </ComposedChart>
      </ResponsiveContainer>
      {drawn.length > 1 && (
        <ul className="chart-legend">
          {drawn.map(({ key, color, label }) => (
            <li key={key}>
              <Swatch color={color} /> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  )
}
