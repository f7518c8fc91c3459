/** Writes and runs the query for measures that have one source. */
import { TRAFFIC_DIMENSIONS, type Dimension, type RecordDimension } from '../../protocol/reports/dimensions.js'
import type { Params } from '../platform/storage/driver.js'
import type { Store } from '../platform/storage/store.js'
import { bucketOf } from './buckets.js'
import { byColumn, keyOf } from './dimensions.js'
import { SHARD } from './distinct.js'
import { recordFilters } from './filters.js'
import { MEASURES, type Measure, type MeasureName } from './measures.js'
import type { Scope } from './range.js'
import { stepsBy, viewsOverTime, wholeSessions, type Part, type Terms } from './sessionTerms.js'
import { readSummary } from './summaries/read.js'
import { sessions } from './summaries/sessions.js'

export interface Asker {
  store: Store
  scope: Scope
}

export interface Grouping {
  /**
   * With one key, each row has its `value`. A list is of `TRAFFIC_DIMENSIONS`, for measures of sessions: each row then
   * also has the `place` of its dimension, counted from 1, and the totals have the place 0.
   */
  by?: Dimension | 'time' | Dimension[]
  /** What follows GROUP BY. */
  tail?: string
  params?: Params
}

type Named<Kind> = (Measure & { of: Kind; name: string })[]

export const quoted = (name: string): string => `"${name}"`

function outermost(figures: string[], rows: string, { by, tail = '' }: Grouping): string {
  const keys = Array.isArray(by) ? ['place', 'value'] : by ? ['value'] : []
  return `SELECT ${[...keys, ...figures].join(', ')} FROM (${rows}) ${by ? `GROUP BY ${keys.join(', ')}` : ''} ${tail}`
}

function termsFor(by: Grouping['by'], scope: Scope): { terms: Terms; keys: string[] } {
  if (by === 'time') return { terms: viewsOverTime(), keys: ['step'] }
  if (typeof by === 'string' && !TRAFFIC_DIMENSIONS.includes(by)) {
    return { terms: stepsBy(by as RecordDimension, recordFilters(scope).length > 0), keys: ['step'] }
  }
  const terms = wholeSessions()
  return { terms, keys: [by ?? []].flat().map((name) => terms.column(byColumn(name))) }
}

function ofSessions<Row>({ store, scope }: Asker, measures: Named<'sessions'>, grouping: Grouping): Promise<Row[]> {
  const { terms, keys } = termsFor(grouping.by, scope)
  const figures = measures.map(({ name, sql }) => `${sql(terms)} AS ${quoted(name)}`)
  const from = terms.from()
  const shard = terms.columns.has('visitor_hash') ? SHARD : 'toUInt8(0)'
  const group = `GROUP BY ${keys.length ? `${keyOf(keys)} + ` : ''}${shard}`
  const isPlain = keys.length === 1 && !terms.columns.has('visitor_hash')
  const parts = (write: (sql: string, part: Part) => string): string =>
    [...terms.parts].map(([sql, part]) => write(sql, part)).join(', ')

  const single = (rows: string): string => `
    SELECT ${keys.map((key) => `${isPlain ? key : `any(${key})`} AS value, `).join('')}
      ${parts((sql, { name, isList }) => `${isList ? `arrayUniq(${sql})` : sql} AS ${name}`)}
    FROM ${from(rows)} ${isPlain ? 'GROUP BY value' : group}`
  // Sessions that are alike in every dimension are gathered first, so that few rows are repeated for each of those.
  const several = (rows: string): string => `
    SELECT place, value,
      ${parts((_, { name, isList }) => `${isList ? `arrayUniq(groupArrayArray(own_${name}))` : `sum(own_${name})`} AS ${name}`)}
    FROM (
      SELECT ['all'${keys.map((key) => `, any(${key})`).join('')}] AS values, any(${shard}) AS shard,
        ${parts((sql, { name }) => `${sql} AS own_${name}`)}
      FROM ${from(rows)} ${group}
    )
    ARRAY JOIN range(${keys.length + 1}) AS place, values AS value
    WHERE value != '' GROUP BY place, value, shard`

  return readSummary(store, sessions, scope, {
    columns: [...terms.columns],
    marks: [...terms.marks],
    params: grouping.params,
    query: (rows) => outermost(figures, (Array.isArray(grouping.by) ? several : single)(rows), grouping),
  })
}

export function ofRows<Row>({ store, scope }: Asker, measures: Named<'rows'>, grouping: Grouping): Promise<Row[]> {
  const [{ summary, time }] = measures as [Named<'rows'>[number]]
  const { by } = grouping
  const column = by === 'time' ? time : by && byColumn(by as Dimension)
  const key = column ? `, ${by === 'time' ? bucketOf(column) : column} AS value` : ''
  const figures = measures.map(({ name, sql }) => `${sql} AS ${quoted(name)}`)
  return readSummary(store, summary, scope, {
    columns: [...new Set([...measures.flatMap(({ columns }) => columns), ...(column ? [column] : [])])],
    params: grouping.params,
    query: (rows) => outermost(figures, `SELECT *${key} FROM ${rows}`, grouping),
  })
}

export function runMeasures<Row>(asker: Asker, names: readonly MeasureName[], grouping: Grouping = {}): Promise<Row[]> {
  const measures = names.map((name) => ({ ...MEASURES[name], name }))
  return measures[0]!.of === 'sessions'
    ? ofSessions(asker, measures as Named<'sessions'>, grouping)
    : ofRows(asker, measures as Named<'rows'>, grouping)
}
