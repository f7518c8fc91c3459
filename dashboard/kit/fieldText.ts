import { DAY_MS } from '../../protocol/limits.js'
import { RETENTION_KINDS } from '../../protocol/operations.js'
import { filtersText, subjectTitle } from '../../protocol/questionText.js'
import type { JsonValue } from '../../protocol/records.js'
import type { FunnelStep } from '../../protocol/reports/analytics.js'
import type { Filter } from '../../protocol/reports/dimensions.js'
import type { Subject } from '../../protocol/reports/explore.js'
import { useFieldNames } from './fieldNames.js'
import { hourName, spanName, weekdayName } from './format.js'
import { nameIn, useLanguage, type Names } from './messages.js'

export interface FieldText {
  /** Of `steps.1.value` as of `steps`. Nothing for a field that no screen shows. */
  label(field: string): string | undefined
  value(field: string, value: JsonValue | undefined): string
}

/** Puts fields and their values into words. `names` has those of ids and states that only the caller knows. */
export function useFieldText(names: Names = {}): FieldText {
  const { labels, choices, on, off, none, allProjects, noProjects, comma, colon, semicolon } = useFieldNames()
  const language = useLanguage()

  function label(field: string): string | undefined {
    if (Object.hasOwn(labels, field)) return (labels as Names)[field]
    return field.includes('.') ? label(field.replace(/\.[^.]*$/, '')) : undefined
  }

  function members(group: object): string[] {
    return Object.entries(group).flatMap(([name, inner]: [string, JsonValue]) => {
      if (inner && typeof inner === 'object') return members(inner)
      return inner === '' ? [] : [`${label(name) ?? name}${colon}${inner}`]
    })
  }

  function stepText({ value: step, filters = [] }: FunnelStep): string {
    return nameIn(names, step) + (filters.length ? ` (${filtersText(filters, language)})` : '')
  }

  function value(field: string, given: JsonValue | undefined): string {
    if (field === 'projects') {
      return Array.isArray(given) ? given.map((id) => nameIn(names, String(id))).join(comma) || noProjects : allProjects
    }
    if (given === undefined || given === null || given === '') return field === 'webfunny' ? off : none
    if (typeof given === 'boolean') return given ? on : off
    if (field === 'steps') return (given as unknown as FunnelStep[]).map(stepText).join(' → ')
    if (field === 'filters') return filtersText(given as unknown as Filter[], language) || none
    if (field === 'question') return subjectTitle(given as unknown as Subject, language)
    // Titles have commas of their own.
    if (field === 'tiles' && Array.isArray(given)) return given.join(semicolon) || none
    if (Array.isArray(given)) return given.map((item) => value(field, item)).join(comma) || none
    if (field === 'settings.apiResult' || field === 'goal' || field === 'quota') {
      const parts = Object.entries(given).map(([name, own]) => [label(`${field}.${name}`), value(name, own)])
      return parts.map((part) => part.join(colon)).join(semicolon)
    }
    if (typeof given === 'object') return [on, ...members(given)].join(comma)
    if (field === 'hour') return hourName(Number(given))
    if (field === 'weekday') return weekdayName(Number(given), language)
    if (field === 'windowMs') return spanName(Number(given), language)
    if (RETENTION_KINDS.some((kind) => kind === field)) return spanName(Number(given) * DAY_MS, language)
    return nameIn((choices as Record<string, Names>)[field] ?? names, String(given))
  }

  return { label, value }
}
