/** Every measure, declared once. Screens, alerts and releases ask for them by name, through `ask.ts`. */
import { ISSUE_KINDS, type IssueKind } from '../../protocol/issues.js'
import type { VitalName } from '../../protocol/records.js'
import type { FieldSummary } from '../../protocol/reports/explore.js'
import { LOAD_TIMINGS, VITAL_LIMITS, VITAL_NAMES, type LoadTiming } from '../../protocol/reports/monitoring.js'
import { fieldNumber } from './dimensions.js'
import { IS_ANSWERED, IS_CUSTOM_EVENT, IS_REQUEST, IS_SOMEBODY } from './kinds.js'
import { failures, IS_FAILURE_ROW } from './summaries/failures.js'
import type { Mark } from './summaries/sessions.js'
import type { Summary } from './summaries/summary.js'
import { loads, NO_SAMPLE, timeColumn, vitals } from './summaries/views.js'

/** The words in which a measure of sessions is written. Each gives SQL, for whole sessions, their steps or their views alike. */
export interface SessionTerms {
  /** Sessions with the mark, for which a condition on the whole session may also have to hold. */
  sessions(mark: Mark, where?: string): string
  visitors(mark: Mark, where?: string): string
  views(): string
  /** The visible time of sessions that have a view, and how many of them had any. */
  timeInSessions(): [ms: string, sessions: string]
  /** The same for views. Only in a breakdown by what they are views of. */
  timeInViews(): [ms: string, views: string]
  column(name: string): string
}

export interface SessionMeasure {
  of: 'sessions'
  sql(terms: SessionTerms): string
  /** Other records to stand for a mark, such as an event's for a view. */
  marks?: Partial<Record<Mark, string>>
}

/** An aggregate over some columns of a flat summary. */
export interface RowMeasure {
  of: 'rows'
  summary: Summary
  columns: string[]
  time: string
  sql: string
  /** Gives the rows to count, if not all. */
  narrow?(rows: string): string
}

/** One that a summary holds. */
export type SummedMeasure = SessionMeasure | RowMeasure

export type Measure = SummedMeasure | RecordMeasure

/** An aggregate over the records that pass `where`, which no summary holds. */
export interface RecordMeasure {
  of: 'records'
  where: string
  sql: string
}

const ofSessions = (sql: (terms: SessionTerms) => string): SessionMeasure => ({ of: 'sessions', sql })
const mean = ([total, count]: [string, string]): string => `round(${total} / ${count})`

/** By nearest rank: of the values 1 to 20, the 75th percentile is 15. Null without samples. */
export function percentile(level: number, value: string, where = 'true', weight = '1'): string {
  return `if(countIf(${where}) > 0, quantileExactWeightedIf(${level})(${value}, ${weight}, ${where}), NULL)`
}

/** The median, the 75th and the 95th percentile, in one pass. */
export function percentiles(value: string, where: string, weight = '1'): string {
  return `quantilesExactWeightedIf(0.5, 0.75, 0.95)(${value}, ${weight}, ${where})`
}

function each<Key extends string, Name extends string, Kind extends SummedMeasure>(
  keys: readonly Key[],
  suffix: Name,
  measure: (key: Key) => Kind,
): Record<`${Key}.${Name}`, Kind> {
  return Object.fromEntries(keys.map((key) => [`${key}.${suffix}`, measure(key)])) as Record<`${Key}.${Name}`, Kind>
}

const ofVital =
  (sql: (name: VitalName, isSample: string) => string) =>
  (name: VitalName): RowMeasure => ({
    of: 'rows',
    summary: vitals,
    columns: [name],
    time: timeColumn(name),
    sql: sql(name, `${name} != ${NO_SAMPLE}`),
  })

/** How many views have a vital above the parameter `above`. */
export const vitalAbove = ofVital((name, isSample) => `countIf(${isSample} AND ${name} > {above:Float64})`)

const ofLoad =
  (sql: (name: LoadTiming, isSample: string) => string) =>
  (name: LoadTiming): RowMeasure => ({
    of: 'rows',
    summary: loads,
    columns: [name],
    time: 'first',
    sql: sql(name, `${name} != ${NO_SAMPLE}`),
  })

function ofFailures(kind: IssueKind | undefined, aggregate: string, column: string): RowMeasure {
  const sql = `${aggregate}If(${column}, ${kind ? `kind = '${kind}' AND ` : ''}${IS_FAILURE_ROW})`
  return { of: 'rows', summary: failures, columns: [column, 'kind', 'is_noise'], time: 'time', sql }
}

/** A storm of one failure is a single record, which says how often it occurred. */
const occurrences = (kind: IssueKind): RowMeasure => ofFailures(kind, 'sum', 'occurrences')

const ofRequests = (sql: string): RecordMeasure => ({ of: 'records', where: IS_REQUEST, sql })

/** Measures of requests. The HTTP screens put them into queries of their own. */
export const REQUEST_MEASURES = {
  requests: ofRequests(`sumIf(occurrences, ${IS_REQUEST})`),
  'requestTime.samples': ofRequests(`sumIf(occurrences, ${IS_ANSWERED})`),
  'requestTime.p50': ofRequests(percentile(0.5, 'value', IS_ANSWERED, 'occurrences')),
  'requestTime.p75': ofRequests(percentile(0.75, 'value', IS_ANSWERED, 'occurrences')),
  'requestTime.p95': ofRequests(percentile(0.95, 'value', IS_ANSWERED, 'occurrences')),
}

const ofEvents = (sql: string): RecordMeasure => ({ of: 'records', where: IS_CUSTOM_EVENT, sql })

export const EVENTS = ofEvents('sum(occurrences)')

/** Measures of one field of events. An event in which it holds no number is no sample. */
export function fieldMeasures(field: string): Record<FieldSummary | 'samples', RecordMeasure> {
  const given = fieldNumber(field)
  const [number, isSample] = [`ifNull(${given}, 0)`, `isNotNull(${given})`]
  const [sum, samples] = [`sum(${number} * occurrences)`, `sumIf(occurrences, ${isSample})`]
  const at = (level: number): RecordMeasure => ofEvents(percentile(level, number, isSample, 'occurrences'))
  return {
    samples: ofEvents(samples),
    sum: ofEvents(sum),
    mean: ofEvents(`${sum} / nullIf(${samples}, 0)`),
    p50: at(0.5),
    p75: at(0.75),
    p95: at(0.95),
  }
}

export const MEASURES = {
  views: ofSessions((terms) => terms.views()),
  visitors: ofSessions((terms) => terms.visitors('view')),
  sessions: ofSessions((terms) => terms.sessions('view')),
  newVisitors: ofSessions((terms) => terms.visitors('view', `${terms.column('by_audience')} = 'new'`)),
  bounces: ofSessions((terms) => terms.sessions('view', `${terms.column('view_total')} = 1`)),
  visibleTime: ofSessions((terms) => mean(terms.timeInSessions())),
  visibleTimeOfView: ofSessions((terms) => mean(terms.timeInViews())),

  watchedSessions: ofSessions((terms) => terms.sessions('watched')),
  failedSessions: ofSessions((terms) => terms.sessions('failed')),
  failedVisitors: ofSessions((terms) => terms.visitors('failed', IS_SOMEBODY)),
  blankVisitors: ofSessions((terms) => terms.visitors('whiteScreen')),
  ...each(ISSUE_KINDS, 'sessions', (kind) => ofSessions((terms) => terms.sessions(kind))),

  errors: ofFailures(undefined, 'sum', 'occurrences'),
  jsErrors: occurrences('js'),
  failedRequests: occurrences('http'),
  failedResources: occurrences('resource'),
  whiteScreens: ofFailures('whiteScreen', 'uniqExact', 'view_hash'),

  ...each(
    VITAL_NAMES,
    'samples',
    ofVital((_, isSample) => `countIf(${isSample})`),
  ),
  ...each(
    VITAL_NAMES,
    'p75',
    ofVital((name, isSample) => percentile(0.75, name, isSample)),
  ),
  ...each(
    VITAL_NAMES,
    'good',
    ofVital((name, isSample) => `countIf(${isSample} AND ${name} <= ${VITAL_LIMITS[name].good})`),
  ),
  ...each(
    VITAL_NAMES,
    'poor',
    ofVital((name) => `countIf(${name} > ${VITAL_LIMITS[name].poor})`),
  ),

  ...each(
    LOAD_TIMINGS,
    'samples',
    ofLoad((_, isSample) => `countIf(${isSample})`),
  ),
  ...each(LOAD_TIMINGS, 'percentiles', ofLoad(percentiles)),
} satisfies Record<string, SummedMeasure>

export type MeasureName = keyof typeof MEASURES

/** A count is a number. A mean or a percentile is null when there was nothing to measure. */
export type ValueOf<Name extends MeasureName> = Name extends `${string}.percentiles`
  ? number[]
  : Name extends `${string}.p75` | `visibleTime${string}`
    ? number | null
    : number
