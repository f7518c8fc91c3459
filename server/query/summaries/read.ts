/**
 * Reads a summary. Its stored rows are used except for three kinds of unit, whose records are read instead: one with a
 * record that came after its day was built, one that lies across an end of the range, and one with rows in several days.
 * So a record is in the figures once it is acknowledged, and any range in any time zone is exact. Finding new records needs
 * no clock, because the store numbers each insert and a build notes the highest number that it read.
 */
import { DAY_MS, HOUR_MS } from '../../../protocol/limits.js'
import type { Params } from '../../platform/storage/driver.js'
import { withLiterals } from '../../platform/storage/literals.js'
import type { Store } from '../../platform/storage/store.js'
import { mixedViews } from '../namedViews.js'
import { NEAR_RANGE, nearHours, withBots, type Scope } from '../range.js'
import { findExceptions, inBuilds, type Exceptions } from './exceptions.js'
import { areKept, MARGIN_MS, readLedger, windowOf, type Build } from './ledger.js'
import type { Summary, Wanted } from './summary.js'
import { tableOf } from './tables.js'

/** A build is seldom dropped while it is being read, and hardly ever twice. */
const ATTEMPTS = 2
/** When the days without a build hold more records than this, there is no point in listing their units. */
const UNBUILT_RECORDS_MAX = 4_000_000

/** During the back-fill of a large store, a slow answer is better than none. */
const PATIENTLY = 'SETTINGS max_execution_time = 300'

/** Nearly every row passes, so testing them before the other columns are read would only add a step. */
const IN_ONE_PASS = 'SETTINGS optimize_move_to_prewhere = 0'

/** The list may take 2 MB, and a summary repeats its condition many times, so a query holds the list once, by name. */
const WITH_UNITS = 'WITH (SELECT {units:Array(UInt64)}) AS exception_units'
const UNITS = '(SELECT arrayJoin(exception_units))'

const IN_HOURS = `project = {project:String} AND intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)}`

/** Most builds lie wholly inside the range and hold no exception, so that their rows need no test. */
function split(builds: Build[], scope: Scope, { hours }: Exceptions): Record<'whole' | 'partial', string[]> {
  function isWhole({ day }: Build): boolean {
    const { from, to } = windowOf(day)
    return from >= scope.from && to <= scope.to && !hours.some((hour) => hour * HOUR_MS >= from && hour * HOUR_MS < to)
  }
  const idsOf = (whole: boolean): string[] => builds.filter((build) => isWhole(build) === whole).map(({ id }) => id)
  return { whole: idsOf(true), partial: idsOf(false) }
}

/** A row that begins in the range and ends after it is among the exceptions. */
function storedRows(summary: Summary, scope: Scope): string {
  const from = (builds: string, test: string): string => `
    SELECT * FROM ${tableOf(summary)} WHERE ${withBots(scope, inBuilds(builds))} ${test} ${IN_ONE_PASS}`
  const test = `AND first >= {from:Int64} AND first < {to:Int64} AND unit NOT IN ${UNITS}`
  return `(${from('whole', '')}) UNION ALL (${from('partial', test)})`
}

/** The exceptions' rows. Allowing for late page names doubles the time that planning takes, so it first looks for any. */
async function freshRows(
  store: Store,
  summary: Summary,
  wanted: Wanted,
  scope: Scope,
  params: Params,
): Promise<string> {
  const theirs = withBots(scope, `${IN_HOURS} AND ${summary.unit} IN ${UNITS}`)
  const [careful, simple] = [
    summary.fromRecords(theirs, wanted, scope),
    summary.fromRecords(theirs, wanted, scope, false),
  ]
  if (careful === simple) return simple
  const [mixed] = await store.rows<{ views: number }>(
    `${WITH_UNITS} SELECT length((${mixedViews(theirs)})) AS views`,
    params,
  )
  return mixed!.views ? careful : simple
}

export interface Reading {
  /** The summary's columns that the query reads. */
  columns: string[]
  /** Those of `MARKS` that it looks at, in the summary of sessions. */
  marks?: string[]
}

export interface SummaryQuery extends Reading {
  /** Is given a subquery with those columns. */
  query(rows: string): string
  params?: Params
}

/** Runs a query on what a scope counts of a summary's rows. */
export function readSummary<Row>(store: Store, summary: Summary, scope: Scope, asked: SummaryQuery): Promise<Row[]> {
  const params = { ...scope, ...asked.params }
  return withSummary(store, summary, scope, asked, (rows, slow) =>
    slow ? store.rows(`${asked.query(rows)} ${PATIENTLY}`, params, { slow }) : store.rows(asked.query(rows), params),
  )
}

/**
 * Gives `use` a subquery for what a scope counts of a summary's rows, and may call it again. Stored rows are used where
 * they are whole and up to date, and the rest are worked out from the records, so the answer is the same however far the
 * builds have got. It is `slow` when most are missing.
 */
export async function withSummary<Result>(
  store: Store,
  summary: Summary,
  scope: Scope,
  { columns, marks = [] }: Reading,
  use: (rows: string, slow: boolean) => Promise<Result>,
): Promise<Result> {
  const wanted = (name: string): boolean => columns.includes(name) || marks.includes(name)
  const select = (rows: string): string => `SELECT ${columns.join(', ')} FROM (${rows})`
  const plain = (): string =>
    withLiterals(`(${select(summary.fromRecords(withBots(scope, NEAR_RANGE), wanted, scope))})`, scope)
  const { first, last } = nearHours(scope)
  const isNear = (hour: number): boolean => hour >= first && hour <= last

  const attempts = store.cluster || summary.lacks?.(scope) ? 0 : ATTEMPTS
  for (let attempt = 0; attempt < attempts; attempt++) {
    const ledger = await readLedger(store)
    const days = [...ledger.days.keys()]
      .filter((day) => (day + 1) * DAY_MS > first * HOUR_MS - MARGIN_MS && day * DAY_MS <= last * HOUR_MS)
      .sort((a, b) => a - b)
    const builds = days.flatMap((day) => ledger.usable.get(day) ?? [])
    const unbuilt = days.reduce((sum, day) => sum + (ledger.usable.has(day) ? 0 : ledger.days.get(day)!.rows), 0)
    if (unbuilt > UNBUILT_RECORDS_MAX) return use(plain(), true)
    if (!builds.length) break
    const exceptions = await findExceptions(store, summary, scope, ledger, days)
    if (!exceptions) break

    const params = {
      ...scope,
      ...split(builds, scope, exceptions),
      units: `[${exceptions.units}]`,
      hours: exceptions.hours.filter(isNear),
    }
    const parts = [
      summary.fromTable(storedRows(summary, scope), wanted, scope),
      ...(exceptions.count ? [await freshRows(store, summary, wanted, scope, params)] : []),
    ]
    const rows = withLiterals(`(${WITH_UNITS} ${select(parts.map(select).join(' UNION ALL '))})`, params)
    const result = await use(rows, false)
    if (await areKept(store, builds)) return result
  }
  return use(plain(), false)
}
