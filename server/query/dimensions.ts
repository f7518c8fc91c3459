/** The SQL for the dimensions that `protocol/reports/dimensions.ts` declares. */
import { DIMENSIONS, FIELD_PREFIX, SESSION_DIMENSIONS } from '../../protocol/reports/dimensions.js'
import type { Dimension, FieldDimension, Filter, SessionDimension } from '../../protocol/reports/dimensions.js'
import type { WorkedOut } from '../../protocol/reports/dimensions.js'
import { IS_VIEW } from './kinds.js'
import { recordsAmong } from './namedViews.js'
import type { Scope } from './range.js'
import { BEHIND_SOURCE, isSource, OUTSIDE_HOST, withSources, type SourceDimension } from './referrers.js'

export const isField = (by: string): by is FieldDimension => by.startsWith(FIELD_PREFIX)

export const isOfSession = (by: Filter['by']): by is SessionDimension => (SESSION_DIMENSIONS as string[]).includes(by)

/** What a dimension is called in rows that were summed up. Under its own name it would hide a column of `records`. */
export const byColumn = (name: Dimension): string => `by_${name}`

/** The field that `by`, which is SQL for a text like `field:plan`, names. A text is given without its quotes. */
export function fieldText(by: string): string {
  const path = `data, 'fields', substring(${by}, ${FIELD_PREFIX.length + 1})`
  return `if(type = 'EVENT', if(JSONType(${path}) = 'String', JSONExtractString(${path}), JSONExtractRaw(${path})), '')`
}

/** By time, then the agent's report before the tracker's, then by key, so that no tie is left to chance. */
const VIEW_ORDER = `toUInt64(time) * ${2 ** 20} + (type = 'EVENT') * ${2 ** 19} + view_hash % ${2 ** 19}`

const ofFirstView = (column: string): string => `argMin(${column}, view_order)`

const WORKED_OUT: Record<Exclude<WorkedOut, SourceDimension>, string> = {
  audience: "if(max(is_new), 'new', 'returning')",
}

function ofSession(name: Dimension): string {
  const {
    column,
    firstView = column,
    lastView,
  }: { [Key in 'column' | 'firstView' | 'lastView']?: string } & {
    label: unknown
  } = DIMENSIONS[name]
  if (lastView) return `argMax(${lastView}, view_order)`
  return firstView ? ofFirstView(firstView) : WORKED_OUT[name as keyof typeof WORKED_OUT]
}

/**
 * A session belongs to one visitor, even where a page sends the same id for all. The columns that a scope fixes are left
 * out, since grouping by a shorter key is up to twice as fast.
 */
export function sessionKey(scope?: Scope): string {
  return `${scope ? '' : 'project, '}${!scope || scope.bots ? 'is_bot, ' : ''}visitor_hash, session_hash`
}

/** One row for each session with a view among the records of `where`: `view_total` up to 2, and its dimensions. */
export function describeSessions(where: string, dimensions: Dimension[], scope?: Scope): string {
  const hasSource = dimensions.some(isSource)
  const own = new Set([...dimensions.filter((name) => !isSource(name)), ...(hasSource ? BEHIND_SOURCE : [])])
  const columns = [...own].map((name) => `, toLowCardinality(${ofSession(name)}) AS ${byColumn(name)}`)
  if (hasSource) columns.push(`, toLowCardinality(${ofFirstView(OUTSIDE_HOST)}) AS arrival_host`)
  const sessions = `
    WITH ${VIEW_ORDER} AS view_order
    SELECT ${sessionKey(scope)}, toUInt8(if(min(view_hash) = max(view_hash), 1, 2)) AS view_total ${columns.join('')}
    FROM ${recordsAmong(where, IS_VIEW, { byView: own.has('entry') || own.has('exit') })} GROUP BY ${sessionKey(scope)}`
  return hasSource ? withSources(sessions, scope) : sessions
}

/** One number for the values of several low-cardinality columns. Grouping by it is four times faster than by them. */
export function keyOf(columns: readonly string[]): string {
  const hashes = columns.map((column) => `cityHash64(${column})`).join(', ')
  return columns.length > 1 ? `cityHash64(${hashes})` : hashes
}
