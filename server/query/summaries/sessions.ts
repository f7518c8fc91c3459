/**
 * One row for each session. Its `step_` arrays have an entry for each page view, or for each part of one during which a
 * dimension changed, so that any filter or breakdown can be answered from the row alone.
 */
import type { IssueKind } from '../../../protocol/issues.js'
import { HOUR_MS, MINUTE_MS } from '../../../protocol/limits.js'
import { isField, isOfSession, SESSION_DIMENSIONS, TRAFFIC_DIMENSIONS } from '../../../protocol/reports/dimensions.js'
import { byColumn, carrierOf, CARRIERS, columnOf, describeSessions, isCarried, keyOf } from '../dimensions.js'
import { sessionKey, type Carrier } from '../dimensions.js'
import { carriedFilters, filteredBy, recordFilters, sessionFilters } from '../filters.js'
import { ALARMS, anyOf, failureOf, IS_ALARM, IS_FROM_AGENT, IS_HEARTBEAT, IS_VIEW, isFailure } from '../kinds.js'
import { IS_FAILED_SESSION, IS_REQUEST_COUNT, IS_SESSIONLESS } from '../kinds.js'
import { recordsAmong } from '../namedViews.js'
import type { Scope } from '../range.js'
import { isSource, withoutOwnReferrers } from '../referrers.js'
import { allOf, rowsWhere, type Summary, type Wanted } from './summary.js'

/** What happened in a step, or anywhere in a session, as bits. */
export const MARKS = { view: 1, timed: 2, watched: 4, failed: 8, js: 16, http: 32, resource: 64, whiteScreen: 128 }

export type Mark = keyof typeof MARKS

export const stepColumn = (name: Carrier): string => `step_${name}`

/** For each mark, the records that set it, and those that must be read to know. */
function sources(near?: string): Record<Mark, { sets: string; reads?: string }> {
  const ofKind = (kind: IssueKind) => ({ sets: failureOf(kind, near), reads: ALARMS[kind] })
  const orReported = ({ sets, reads }: { sets: string; reads: string }) => ({
    sets: anyOf([`(${sets} AND NOT ${IS_SESSIONLESS})`, IS_FAILED_SESSION]),
    reads: anyOf([reads, IS_FAILED_SESSION]),
  })
  return {
    view: { sets: IS_VIEW },
    timed: { sets: IS_HEARTBEAT },
    watched: { sets: `(${IS_FROM_AGENT} AND NOT ${IS_SESSIONLESS} AND NOT ${IS_REQUEST_COUNT})` },
    failed: orReported({ sets: isFailure(near), reads: IS_ALARM }),
    js: orReported(ofKind('js')),
    http: ofKind('http'),
    resource: ofKind('resource'),
    whiteScreen: ofKind('whiteScreen'),
  }
}

/** The condition on `records` for those that set a mark. */
export const setsMark = (mark: Mark): string => sources()[mark].sets

export const hasMark = (marks: string, mark: Mark): string => `bitAnd(${marks}, ${MARKS[mark]}) > 0`

const ALL_MARKS = Object.keys(MARKS) as Mark[]

const recordsFor = (marks: Mark[]): string => anyOf(marks.map((mark) => sources()[mark].reads ?? sources()[mark].sets))

/** SQL for `marks` with each of `bits` left only on the first of the steps that have it and share their key. */
export function firstsBy(keys: string, marks: string, bits: number[]): string {
  const places = bits.map((bit) => `arrayEnumerateUniq(${keys}, arrayMap(mark -> bitAnd(mark, ${bit}), ${marks}))`)
  const repeats = bits.map((bit, i) => `(place${i} > 1) * ${bit}`).join(' + ')
  return `arrayMap((mark, ${bits.map((_, i) => `place${i}`).join(', ')}) -> toUInt8(bitAnd(mark, 255 - (${repeats}))),
    ${marks}, ${places.join(', ')})`
}

/** `step_counts` is like `step_marks`, but a view that has several steps is counted at the first. */
const COUNTS = firstsBy('step_view', 'step_marks', [MARKS.view, MARKS.timed])

/** The marks by which screens count sessions on each page. */
export const PAGE_MARKS = [MARKS.view, MARKS.watched, MARKS.failed]

/** One of the `step_` arrays, with an entry for each view and in their order. It reads `step_counts`. */
export function ofViews(steps: string): string {
  return `arrayFilter((value, mark) -> bitAnd(mark, ${MARKS.view}) > 0, ${steps}, step_counts)`
}

/** What follows from a row's steps. It is stored, and worked out again when a filter drops some of them. */
const TOTALS = {
  /** Like `step_counts`, but each mark is left only on a page's first step with it. */
  step_page_firsts: firstsBy('step_page', 'step_counts', PAGE_MARKS),
  marks: "arrayReduce('groupBitOr', step_marks)",
  /** The minutes in which its views began, in order. */
  view_minutes: `arrayMap(began -> toUInt32(intDiv(began, ${MINUTE_MS})), ${ofViews('step_time')})`,
  view_count: `arrayCount(mark -> bitAnd(mark, ${MARKS.view}) > 0, step_counts)`,
  visible: 'arraySum(step_visible)',
}

function totals(wanted: Wanted): string {
  return Object.entries(TOTALS)
    .map(([name, sql]) => (wanted(name) ? `, ${sql} AS ${name}` : ''))
    .join('')
}

/** A session without any view has no dimensions, and so passes no filter on them. */
function passes(scope?: Scope): string[] {
  const conditions = scope ? sessionFilters(scope) : []
  return conditions.length ? ['view_total > 0', ...conditions] : []
}

function stepsOf(where: string, dimensions: Carrier[], marks: Mark[], lateNames: boolean, scope?: Scope): string {
  const counted = scope ? allOf(['time >= {from:Int64} AND time < {to:Int64}', ...recordFilters(scope)]) : 'true'
  const key = sessionKey(scope)
  const setters = sources(where)
  const bits = marks.map((mark) => `${setters[mark].sets} * ${MARKS[mark]}`).join(' + ')
  const columns = dimensions.map(columnOf)
  const byView = lateNames && [...dimensions, ...(scope ? filteredBy(scope) : [])].includes('page')
  // Only a sum minds a record's copies. Any page can send any number as a heartbeat, and one absurd one would ruin a mean.
  return `
    WITH ${counted} AS is_counted
    SELECT ${key}, view_hash, ${columns.length ? keyOf(columns) : 'toUInt64(0)'} AS step_key,
      min(time) AS began, max(time) AS ended, minIf(time, ${IS_VIEW} AND is_counted) AS viewed_at,
      toUInt8(groupBitOrIf(${bits}, is_counted)) AS own_marks,
      sumIf(clamp(value, 0, ${HOUR_MS}), ${IS_HEARTBEAT} AND is_counted) AS own_visible
      ${columns.map((column) => `, any(${column}) AS own_${column}`).join('')}
    FROM ${recordsAmong(where, recordsFor(marks), { byView, final: marks.includes('timed') })}
    GROUP BY ${key}, view_hash, step_key`
}

const inOrder = (column: string): string => `arraySort((value, place) -> place, groupArray(${column}), places)`

function fromRecords(where: string, wanted: Wanted, scope?: Scope, lateNames = true): string {
  const key = sessionKey(scope)
  const filtered = scope ? filteredBy(scope).filter(isOfSession) : []
  const ofSession = TRAFFIC_DIMENSIONS.filter((name) => wanted(byColumn(name)) || filtered.some((by) => by === name))
  // The agent may have watched a session whose view was lost. Its device and place are then those of another record.
  const steady = CARRIERS.filter((name) => wanted('watched') && ofSession.some((own) => own === name))
  const ofSteps = CARRIERS.filter((name) => wanted(stepColumn(name)) || steady.includes(name))
  const filled = steady.map(
    (name) => `toLowCardinality(if(view_total > 0, ${byColumn(name)}, ${stepColumn(name)}[1])) AS ${byColumn(name)}`,
  )
  const arrays = ofSteps.map(
    (name) => `, CAST(${inOrder(`own_${columnOf(name)}`)} AS Array(LowCardinality(String))) AS ${stepColumn(name)}`,
  )
  const sessions = `
    WITH groupArray(toUInt64(viewed_at) * ${2 ** 20} + step_key % ${2 ** 20}) AS places
    SELECT ${key}, session_hash AS unit, min(began) AS first, max(ended) AS last,
      arrayEnumerateDense(${inOrder('view_hash')}) AS step_view, ${inOrder('own_marks')} AS step_marks,
      ${inOrder('viewed_at')} AS step_time, ${inOrder('own_visible')} AS step_visible ${arrays.join('')}
    FROM (${stepsOf(where, ofSteps, ALL_MARKS.filter(wanted), lateNames, scope)}) GROUP BY ${key}`
  const isDescribed = ofSession.length > 0 || wanted('view_total')
  const rows = `
    SELECT * EXCEPT session_hash, ${COUNTS} AS step_counts ${totals(wanted)} FROM (${sessions}) AS steps
    ${isDescribed ? `LEFT JOIN (${describeSessions(where, ofSession, scope, lateNames)}) AS described USING (${key})` : ''}
    WHERE ${allOf(passes(scope))}`
  return filled.length ? `SELECT * REPLACE (${filled.join(', ')}) FROM (${rows})` : rows
}

function fromTable(stored: string, wanted: Wanted, scope: Scope): string {
  const readsSource = SESSION_DIMENSIONS.some(
    (by) => isSource(by) && (wanted(byColumn(by)) || filteredBy(scope).includes(by)),
  )
  const rows = rowsWhere(readsSource ? withoutOwnReferrers(stored, scope) : stored, passes(scope))
  const names = [...new Set(filteredBy(scope).filter(isCarried).map(carrierOf))]
  if (!names.length) return rows
  const kept = allOf(carriedFilters(scope, (carrier) => `own_${carrier}`))
  const masked = `arrayMap((mark, ${names.map((name) => `own_${name}`).join(', ')}) -> if(${kept}, mark, 0),
    all_marks, ${names.map(stepColumn).join(', ')})`
  // Few sessions have a view of several steps, and the others need no second look for one.
  return `
    SELECT *, if(has_repeats, ${COUNTS}, step_marks) AS step_counts ${totals(wanted)}
    FROM (
      SELECT *, ${masked} AS step_marks,
        arrayMap((mark, ms) -> if(mark, ms, 0), step_marks, all_visible) AS step_visible
      FROM (
        SELECT * EXCEPT (step_marks, step_visible, step_counts, ${Object.keys(TOTALS).join(', ')}),
          step_marks AS all_marks, step_visible AS all_visible, step_marks != step_counts AS has_repeats
        FROM (${rows})
      )
      WHERE arrayMax(step_marks) > 0
    )`
}

export const sessions: Summary = {
  name: 'sessions',
  unit: 'session_hash',
  records: recordsFor(ALL_MARKS),
  // The tracker's views have fields of their own.
  lacks: (scope) => filteredBy(scope).some(isField),
  fromRecords,
  fromTable,
}
