import { FILTER_NAMES, type FilterName } from '../../../protocol/reports/scope.js'
import type { ReportContext } from '../../query/report.js'
import { IN_RANGE, IS_VIEW, keyOf } from '../../query/scope.js'

const VALUES_PER_FILTER = 200

type Choice = { value: string; count: number }

/** What each filter can be set to in this range, commonest first. `count` is of views and errors, for ranking only. */
export async function filterValues({ store, scope }: ReportContext): Promise<Record<FilterName, Choice[]>> {
  const rows = await store.rows<Choice & { filter: FilterName }>(
    `SELECT filter, choice AS value, sum(seen) AS count
     FROM (
       SELECT [${FILTER_NAMES.map((name) => `any(${name})`).join(', ')}] AS choices, count() AS seen FROM records
       WHERE ${IN_RANGE} AND (${IS_VIEW} OR type = 'JS_ERROR') AND ({bots:Bool} OR NOT is_bot)
       GROUP BY ${keyOf(FILTER_NAMES)}
     )
     ARRAY JOIN {filters:Array(String)} AS filter, choices AS choice
     WHERE choice != ''
     GROUP BY filter, choice
     ORDER BY count DESC, choice
     LIMIT ${VALUES_PER_FILTER} BY filter`,
    { ...scope, filters: FILTER_NAMES },
  )
  const choices = (name: FilterName): Choice[] =>
    rows.filter(({ filter }) => filter === name).map(({ value, count }) => ({ value, count }))
  return Object.fromEntries(FILTER_NAMES.map((name) => [name, choices(name)])) as Record<FilterName, Choice[]>
}
