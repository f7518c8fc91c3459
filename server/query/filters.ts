import { z } from 'zod'
import { LABEL_MAX, URL_MAX } from '../../protocol/limits.js'
import { oneSpelling } from '../../protocol/pageSpelling.js'
import {
  DIMENSION_NAMES,
  DIMENSIONS,
  FIELD_PREFIX,
  FILTER_OPS,
  FILTERS_MAX,
} from '../../protocol/reports/dimensions.js'
import type { Dimension, Filter } from '../../protocol/reports/dimensions.js'
import { because } from '../platform/http/reasons.js'
import { fromJson, tidy, typedNumber } from '../platform/http/typed.js'
import { byColumn, describeSessions, fieldText, isField, isOfSession } from './dimensions.js'
import { NEAR_RANGE, withBots, type Scope } from './range.js'

const OPERATORS: Record<Filter['op'], (subject: string, value: string) => string> = {
  is: (subject, value) => `${subject} = {${value}:String}`,
  isNot: (subject, value) => `${subject} != {${value}:String}`,
  startsWith: (subject, value) => `startsWith(${subject}, {${value}:String})`,
  contains: (subject, value) => `positionCaseInsensitiveUTF8(${subject}, {${value}:String}) > 0`,
  gt: (subject, value) => `ifNull(toFloat64OrNull(${subject}) > {${value}:Float64}, 0)`,
  lt: (subject, value) => `ifNull(toFloat64OrNull(${subject}) < {${value}:Float64}, 0)`,
}

/** The one of `names` that was typed, in whatever case. */
const among = (names: readonly string[], typed: string): string | undefined =>
  names.find((name) => name.toLowerCase() === tidy(typed).toLowerCase())

function toDimension(typed: string): string | undefined {
  const [, prefix, field] = /^([^:：]*[:：])\s*(\S.*)$/s.exec(typed.trim()) ?? []
  return prefix ? among([FIELD_PREFIX], prefix)?.concat(field!) : among(DIMENSION_NAMES, typed)
}

function choice<Name extends string>(choices: readonly string[], read: (typed: string) => string | undefined) {
  return z
    .string()
    .max(LABEL_MAX)
    .transform(read)
    .refine(Boolean, because(`must be one of ${choices.join(', ')}`, { reason: 'notChoice', choices: [...choices] }))
    .transform((name) => name as Name)
}

const number = typedNumber(z.number())

const filter = z
  .object({
    by: choice<Filter['by']>([...DIMENSION_NAMES, `${FIELD_PREFIX}NAME`], toDimension),
    op: choice<Filter['op']>(FILTER_OPS, (typed) => among(FILTER_OPS, typed)),
    value: z.union([z.string().max(URL_MAX), z.number(), z.boolean()], 'must be a text, a number, true or false'),
  })
  .transform((given, context): Filter => {
    if (given.op !== 'gt' && given.op !== 'lt') return { ...given, value: String(given.value).trim() }
    const { data: value } = number.safeParse(given.value)
    if (value !== undefined) return { ...given, value }
    context.addIssue({ code: 'custom', path: ['value'], ...because('must be a number', { reason: 'notNumber' }) })
    return z.NEVER
  })

/** The parameter `filters`, as JSON text. */
export const filtersParam = z.preprocess(
  fromJson,
  z
    .array(filter, 'must be JSON like [{"by":"version","op":"is","value":"2"}]')
    .max(FILTERS_MAX, `must be ${FILTERS_MAX} at most`)
    .default([]),
)

const isPage = (by: Filter['by']): boolean => by === 'page' || by === 'entry' || by === 'exit'

/** A filter for a whole page finds it however it was spelled. */
export function respelled(filter: Filter): Filter {
  const isWhole = isPage(filter.by) && (filter.op === 'is' || filter.op === 'isNot')
  return isWhole ? { ...filter, value: oneSpelling(String(filter.value)) } : filter
}

/** The scope with its filters on one dimension replaced by one for `value`, or by none. */
export function withOnly(scope: Scope, by: Dimension, value?: string): Scope {
  const others = scope.filters.filter((each) => each.by !== by)
  return { ...scope, filters: value === undefined ? others : [...others, { by, op: 'is', value }] }
}

export function filteredBy({ filters }: Scope): Filter['by'][] {
  return [...new Set(filters.map(({ by }) => by))]
}

/** The conditions for those filters for which `subjectOf` gives SQL. The scope must be among the query's parameters. */
export function conditionsOn(
  { filters }: Scope,
  subjectOf: (by: Filter['by'], index: number) => string | false,
): string[] {
  return filters.flatMap(({ by, op, value }, index) => {
    const subject = subjectOf(by, index)
    if (!subject) return []
    // A search for `/docs/` also finds that folder's own page, which is stored as `/docs`.
    const isFolder = isPage(by) && (op === 'startsWith' || op === 'contains') && /.\/$/.test(String(value))
    return OPERATORS[op](isFolder ? `concat(${subject}, '/')` : subject, `filters.${index}.value`)
  })
}

export function fieldFilters(scope: Scope): string[] {
  return conditionsOn(scope, (by, index) => isField(by) && fieldText(`{filters.${index}.by:String}`))
}

/** The filters that a record passes or fails by itself. */
export function recordFilters(scope: Scope): string[] {
  const own = conditionsOn(scope, (by) => !isField(by) && !isOfSession(by) && DIMENSIONS[by].column)
  return [...own, ...fieldFilters(scope)]
}

/** The filters on sessions, for rows that have their dimensions as columns. */
export function sessionFilters(scope: Scope): string[] {
  return conditionsOn(scope, (by) => isOfSession(by) && byColumn(by))
}

/** The same for rows that have only a `session_hash`. */
export function inSessions(scope: Scope): string[] {
  const conditions = sessionFilters(scope)
  if (!conditions.length) return []
  const described = describeSessions(withBots(scope, NEAR_RANGE), filteredBy(scope).filter(isOfSession), scope)
  return [`session_hash IN (SELECT session_hash FROM (${described}) WHERE ${conditions.join(' AND ')})`]
}
