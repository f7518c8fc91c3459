import { RECORD_DIMENSIONS, type RecordDimension } from '../../../protocol/reports/dimensions.js'
import { keyOf } from '../../query/dimensions.js'
import type { ReportContext } from '../../query/report.js'
import { readSummary } from '../../query/summaries/read.js'
import { MARKS, sessions, stepColumn } from '../../query/summaries/sessions.js'

const VALUES_PER_FILTER = 200
const STEPS = RECORD_DIMENSIONS.map(stepColumn)

type Choice = { value: string; count: number }

/** What each filter can be set to, commonest first. `count` is of views, and of those with errors again, for ranking only. */
export async function filterValues({ store, scope }: ReportContext): Promise<Record<RecordDimension, Choice[]>> {
  const rows = await readSummary<Choice & { filter: RecordDimension }>(store, sessions, scope, {
    columns: ['step_marks', ...STEPS],
    marks: ['view', 'js'],
    params: { names: RECORD_DIMENSIONS },
    query: (summary) => `
      SELECT filter, choice AS value, sum(seen) AS count
      FROM (
        SELECT [${STEPS.map((column) => `any(${column})`).join(', ')}] AS choices,
          sum(bitCount(bitAnd(step_marks, ${MARKS.view + MARKS.js}))) AS seen
        FROM ${summary} ARRAY JOIN step_marks, ${STEPS.join(', ')}
        GROUP BY ${keyOf(STEPS)} HAVING seen > 0
      )
      ARRAY JOIN {names:Array(String)} AS filter, choices AS choice
      WHERE choice != ''
      GROUP BY filter, choice
      ORDER BY count DESC, choice
      LIMIT ${VALUES_PER_FILTER} BY filter`,
  })
  const choices = (name: RecordDimension): Choice[] =>
    rows.filter(({ filter }) => filter === name).map(({ value, count }) => ({ value, count }))
  return Object.fromEntries(RECORD_DIMENSIONS.map((name) => [name, choices(name)])) as Record<RecordDimension, Choice[]>
}
