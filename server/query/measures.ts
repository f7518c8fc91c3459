/** Every measure, declared once. Screens, alerts and releases ask for them by name, through `ask.ts`. */
import { ISSUE_KINDS, type IssueKind } from '../../protocol/issues.js'
import type { VitalName } from '../../protocol/records.js'
import { LOAD_TIMINGS, VITAL_LIMITS, VITAL_NAMES, type LoadTiming } from '../../protocol/reports/monitoring.js'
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

export type Measure =
  | { of: 'sessions'; sql(terms: SessionTerms): string }
  | { of: 'rows'; summary: Summary; columns: string[]; time: string; sql: string }

const ofSessions = (sql: (terms: SessionTerms) => string): Measure => ({ of: 'sessions', sql })
const mean = ([total, count]: [string, string]): string => `round(${total} / ${count})`

/** By nearest rank: of the values 1 to 20, the 75th percentile is 15. Null without samples. */
export function percentile(level: number, value: string, where = 'true', weight = '1'): string {
  return `if(countIf(${where}) > 0, quantileExactWeightedIf(${level})(${value}, ${weight}, ${where}), NULL)`
}

/** The median, the 75th and the 95th percentile, in one pass. */
export function percentiles(value: string, where: string, weight = '1'): string {
  return `quantilesExactWeightedIf(0.5, 0.75, 0.95)(${value}, ${weight}, ${where})`
}

function each<Key extends string, Name extends string>(
  keys: readonly Key[],
  suffix: Name,
  measure: (key: Key) => Measure,
): Record<`${Key}.${Name}`, Measure> {
  return Object.fromEntries(keys.map((key) => [`${key}.${suffix}`, measure(key)])) as Record<`${Key}.${Name}`, Measure>
}

const ofVital =
  (sql: (name: VitalName, isSample: string) => string) =>
  (name: VitalName): Measure => ({
    of: 'rows',
    summary: vitals,
    columns: [name],
    time: timeColumn(name),
    sql: sql(name, `${name} != ${NO_SAMPLE}`),
  })

const ofLoad =
  (sql: (name: LoadTiming, isSample: string) => string) =>
  (name: LoadTiming): Measure => ({
    of: 'rows',
    summary: loads,
    columns: [name],
    time: 'first',
    sql: sql(name, `${name} != ${NO_SAMPLE}`),
  })

function ofFailures(kind: IssueKind, aggregate: string, column: string): Measure {
  const sql = `${aggregate}If(${column}, kind = '${kind}' AND ${IS_FAILURE_ROW})`
  return { of: 'rows', summary: failures, columns: [column, 'kind', 'is_noise'], time: 'time', sql }
}

/** A storm of one failure is a single record, which says how often it occurred. */
const occurrences = (kind: IssueKind): Measure => ofFailures(kind, 'sum', 'occurrences')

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
  failedVisitors: ofSessions((terms) => terms.visitors('failed')),
  blankVisitors: ofSessions((terms) => terms.visitors('whiteScreen')),
  ...each(ISSUE_KINDS, 'sessions', (kind) => ofSessions((terms) => terms.sessions(kind))),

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
} satisfies Record<string, Measure>

export type MeasureName = keyof typeof MEASURES

/** A count is a number. A mean or a percentile is null when there was nothing to measure. */
export type ValueOf<Name extends MeasureName> = Name extends `${string}.percentiles`
  ? number[]
  : Name extends `${string}.p75` | `visibleTime${string}`
    ? number | null
    : number
