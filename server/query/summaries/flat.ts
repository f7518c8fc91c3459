import { DIMENSIONS, RECORD_DIMENSIONS } from '../../../protocol/reports/dimensions.js'
import { byColumn, isField, isOfSession } from '../dimensions.js'
import { conditionsOn, fieldFilters, inSessions } from '../filters.js'
import { IN_RANGE, type Scope } from '../range.js'
import { allOf, rowsWhere, type Summary } from './summary.js'

function passes(scope?: Scope): string[] {
  if (!scope) return []
  return [...conditionsOn(scope, (by) => !isField(by) && !isOfSession(by) && byColumn(by)), ...inSessions(scope)]
}

/** A column for each of a record's dimensions. `of` can put an aggregate around it. */
export function dimensionColumns(of = (column: string): string => column): string {
  return RECORD_DIMENSIONS.map((name) => `toLowCardinality(${of(DIMENSIONS[name].column)}) AS ${byColumn(name)}`).join(
    ', ',
  )
}

/**
 * A summary whose rows each have one value of every dimension, and a `session_key`. `select` is given the condition for
 * the records to count, and the wider one for those that it may consult.
 */
export function flatSummary(
  about: Pick<Summary, 'name' | 'unit' | 'records'>,
  select: (counted: string, near: string) => string,
): Summary {
  return {
    ...about,
    fromRecords(where, _wanted, scope) {
      const rows = select(allOf([where, about.records, ...(scope ? [IN_RANGE, ...fieldFilters(scope)] : [])]), where)
      return `SELECT * EXCEPT session_key, session_key AS session_hash FROM (${rows}) WHERE ${allOf(passes(scope))}`
    },
    fromTable: (stored, _wanted, scope) => rowsWhere(stored, passes(scope)),
  }
}
