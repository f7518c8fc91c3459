/** Answers for measures by name: in total, over time, or broken down by dimensions. */
import type { VitalName } from '../../protocol/records.js'
import type { Dimension } from '../../protocol/reports/dimensions.js'
import type { Series } from '../../protocol/reports/scope.js'
import { append } from '../platform/lists.js'
import { bucketsOf, toSeries } from './buckets.js'
import { ofRows, quoted, runMeasures, type Asker, type Grouping } from './compile.js'
import { MEASURES, vitalAbove, type SummedMeasure, type MeasureName, type ValueOf } from './measures.js'

export type Figures<Name extends MeasureName> = { [Each in Name]: ValueOf<Each> }

/** One query for each source among the measures. */
async function fromEachSource<Row>(asker: Asker, names: readonly MeasureName[], grouping: Grouping): Promise<Row[]> {
  const groups = new Map<string, MeasureName[]>()
  for (const name of names) {
    const measure: SummedMeasure = MEASURES[name]
    append(groups, measure.of === 'rows' ? measure.summary.name + (grouping.by ? measure.time : '') : measure.of, name)
  }
  return (
    await Promise.all([...groups.values()].map((group) => runMeasures<Row>(asker, group, grouping)))
  ).flat() as Row[]
}

export async function totalsOf<Name extends MeasureName>(asker: Asker, names: readonly Name[]): Promise<Figures<Name>> {
  return Object.assign({}, ...(await fromEachSource<object>(asker, names, {}))) as Figures<Name>
}

/** The number of views whose vital is above a value. */
export async function viewsAbove(asker: Asker, name: VitalName, above: number): Promise<number> {
  const [row] = await ofRows<{ views: number }>(asker, [{ ...vitalAbove(name), name: 'views' }], { params: { above } })
  return row!.views
}

/** `empty` is the value of each measure in a bucket without records, and so also names the measures. */
export async function seriesOf<Name extends MeasureName>(
  asker: Asker,
  empty: Figures<Name>,
): Promise<Series<Figures<Name>>> {
  const buckets = bucketsOf(asker.scope)
  const grouping: Grouping = { by: 'time', params: { starts: buckets.starts } }
  const points = new Map<number, Figures<Name> & { bucket: number }>()
  for (const { value: bucket, ...row } of await fromEachSource<{ value: number }>(
    asker,
    Object.keys(empty) as Name[],
    grouping,
  )) {
    points.set(bucket, { ...empty, ...points.get(bucket), ...row, bucket })
  }
  return toSeries<Figures<Name>>(buckets, [...points.values()], empty)
}

export interface Ranking<Name extends MeasureName> {
  /** Highest first, then by value. A row needs the first of these to be above zero. A list stands for its greatest. */
  by: (Name | Name[])[]
  limit: number
}

export type Rows<Name extends MeasureName> = (Figures<Name> & { value: string })[]

function topRows<Name extends MeasureName>({ by, limit }: Ranking<Name>): string {
  const ranks = by.map((names) => `greatest(${[names].flat().map(quoted).join(', ')})`)
  return `HAVING ${ranks[0]} > 0 ORDER BY ${ranks.map((rank) => `${rank} DESC`).join(', ')}, value LIMIT ${limit}`
}

/** The top values of one dimension. The measures must have one source. */
export function breakdownOf<Name extends MeasureName>(
  asker: Asker,
  names: readonly Name[],
  dimension: Dimension,
  ranking: Ranking<NoInfer<Name>>,
): Promise<Rows<Name>> {
  return runMeasures(asker, names, { by: dimension, tail: topRows(ranking) })
}

/** The totals of measures of sessions, and the top values of several of `TRAFFIC_DIMENSIONS`, in one pass. */
export async function totalsAndBreakdownsOf<Name extends MeasureName>(
  asker: Asker,
  names: readonly Name[],
  dimensions: Dimension[],
  ranking: Ranking<NoInfer<Name>>,
): Promise<{ totals?: Figures<Name>; breakdowns: Partial<Record<Dimension, Rows<Name>>> }> {
  const grouping = { by: dimensions, tail: `${topRows(ranking)} BY place` }
  const rows = await runMeasures<{ place: number; value: string }>(asker, names, grouping)
  const at = (wanted: number) => rows.flatMap(({ place, ...row }) => (place === wanted ? row : []))
  const [totals] = at(0).map(({ value, ...figures }) => figures as Figures<Name>)
  return { totals, breakdowns: Object.fromEntries(dimensions.map((name, i) => [name, at(i + 1)])) }
}
