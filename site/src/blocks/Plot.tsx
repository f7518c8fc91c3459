import { useLayoutEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react'
import { Bar, CartesianGrid, ComposedChart, Line, Pie, PieChart, Text, Tooltip, XAxis, YAxis } from 'recharts'
import { formatValue, valueFormatOf } from '../../../protocol/notation.js'
import { colourOf, type ChartData } from './chartData.js'
import {
  BAR_GAP,
  BAR_MAX,
  CATEGORY_GAP,
  FONT_SIZE,
  LINE_HEIGHT,
  RIGHT_MARGIN,
  layOut,
  shortLabel,
} from './plotLayout.js'

/** The same as `.plot` holds free while this script is on its way. */
const HEIGHT = 290
const TEXT = { fill: '#56655a', fontSize: FONT_SIZE }
/** Keeps a value readable where a line runs through it. */
const HALO = { stroke: '#fff', strokeWidth: 3, paintOrder: 'stroke' }
const AXIS = { tick: TEXT, tickLine: false, stroke: '#c9cfbd', interval: 0 } as const
const DRAWING = { accessibilityLayer: false, 'aria-hidden': true } as const
const BARS = { barGap: BAR_GAP, barCategoryGap: `${CATEGORY_GAP * 100}%` }
/** Between a name and the axis beside it. */
const NAME_PADDING = 12

function textWidth(text: string): number {
  const pen = document.createElement('canvas').getContext('2d')!
  pen.font = `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`
  return pen.measureText(text).width
}

export function Plot(data: ChartData): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const element = box.current!
    const observer = new ResizeObserver(() => setWidth(element.clientWidth))
    observer.observe(element)
    setWidth(element.clientWidth)
    return () => observer.disconnect()
  }, [])
  const Drawing = data.kind === 'donut' ? Donut : OnAxes
  return <div ref={box}>{width > 0 && <Drawing {...data} width={width} />}</div>
}

function Donut({ labels, series, width }: ChartData & { width: number }): ReactNode {
  const slices = labels.map((name, index) => ({ name, value: series[0]?.values[index], fill: colourOf(index) }))
  return (
    <PieChart {...DRAWING} width={width} height={HEIGHT}>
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
      <Tooltip formatter={valueFormatOf(series)} />
    </PieChart>
  )
}

/** Wraps between words, or anywhere if a word is too long for a line, as Chinese without spaces is. */
function Name({ name, ...place }: ComponentProps<typeof Text> & { name: string; width: number }): ReactNode {
  const breakAll = name.split(' ').some((word) => textWidth(word) > place.width)
  return (
    <Text
      {...place}
      style={TEXT}
      lineHeight={`${LINE_HEIGHT}px`}
      textAnchor="end"
      verticalAnchor="middle"
      breakAll={breakAll}
    >
      {name}
    </Text>
  )
}

function OnAxes({ width, ...data }: ChartData & { width: number }): ReactNode {
  const { kind, labels, series } = data
  const layout = layOut(data, width, textWidth)
  const rows = labels.map((label, index) => ({ label, ...series.map(({ values }) => values[index]) }))
  const hasNegatives = series.some(({ values }) => values.some((value) => value < 0))
  const formatter = valueFormatOf(series)
  const tooltip = <Tooltip itemStyle={{ color: TEXT.fill }} formatter={formatter} />

  const marks = series.map(({ name }, index) => {
    const position = layout.bars ? ('right' as const) : ('top' as const)
    const label = (!!layout.bars || layout.showsValues) && { position, offset: 8, formatter, ...TEXT, ...HALO }
    const shared = { name, dataKey: String(index), label, isAnimationActive: false }
    return kind === 'bar' ? (
      <Bar key={name} {...shared} fill={colourOf(index)} maxBarSize={BAR_MAX} radius={2} />
    ) : (
      <Line key={name} {...shared} stroke={colourOf(index)} strokeWidth={3} dot={Boolean(label)} />
    )
  })

  if (layout.bars) {
    const { namesWidth, valuesWidth, rowHeight } = layout
    return (
      <ComposedChart
        {...DRAWING}
        {...BARS}
        layout="vertical"
        data={rows}
        width={width}
        height={Math.max(HEIGHT, (labels.length + 1) * rowHeight)}
        margin={{ top: 12, right: valuesWidth }}
      >
        <XAxis
          type="number"
          hide
          domain={[hasNegatives ? 'auto' : 0, 'auto']}
          padding={{ left: hasNegatives ? valuesWidth : 0 }}
        />
        <YAxis
          {...AXIS}
          type="category"
          dataKey="label"
          scale="band"
          width={namesWidth + NAME_PADDING}
          tick={({ x, y, className, payload }) => (
            <Name {...{ x, y, className }} name={shortLabel(String(payload.value))} width={namesWidth} />
          )}
        />
        {tooltip}
        {marks}
      </ComposedChart>
    )
  }

  const { axisWidth, scale, ticks, angle, ticksHeight } = layout
  return (
    <ComposedChart
      {...DRAWING}
      {...BARS}
      data={rows}
      width={width}
      height={HEIGHT + (angle ? ticksHeight : 0)}
      margin={{ top: 24, right: ticks.length < labels.length ? 3 * RIGHT_MARGIN : RIGHT_MARGIN }}
    >
      <CartesianGrid vertical={false} stroke="#e6e8dc" />
      <XAxis
        {...AXIS}
        dataKey="label"
        scale="band"
        tickFormatter={(label: string) => (ticks.includes(label) ? shortLabel(label) : '')}
        tickMargin={8}
        height={ticksHeight}
        {...(angle && { angle, textAnchor: 'end', dx: -FONT_SIZE / 3 })}
      />
      <YAxis
        {...AXIS}
        width={axisWidth}
        axisLine={false}
        domain={[Math.min(...scale), Math.max(...scale)]}
        ticks={scale}
        tickFormatter={(value) => formatValue(value)}
        padding={{ bottom: hasNegatives ? 2 * FONT_SIZE : 0 }}
      />
      {tooltip}
      {marks}
    </ComposedChart>
  )
}
