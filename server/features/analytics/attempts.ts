import { FUNNEL_STEPS_MAX } from '../../../protocol/reports/analytics.js'
import { IS_VIEW, anyOf } from '../../query/kinds.js'
import { recordsAmong } from '../../query/namedViews.js'
import { type Scope, inReach, type Fragment } from '../../query/range.js'
import { inScope } from '../../query/scope.js'

/** A mark is a record's time, shifted left, with a bit for each step that it could be. Marks sort by time, then step. */
const timeOf = (mark: string): string => `bitShiftRight(${mark}, ${FUNNEL_STEPS_MAX})`

export interface StepCondition extends Fragment {
  isPage?: true
  /** The step's own filters, with their values written in. */
  passes?: string
}

/** A funnel as conditions on `records`. */
export interface Steps {
  conditions: StepCondition[]
  windowMs: number
  /** One view could be either of two steps. */
  sharesPages: boolean
  /** A router names some of the project's pages. */
  hasNames: boolean
}

const MARK = `time * ${2 ** FUNNEL_STEPS_MAX} + bits`

/** Something to note of the records that may be steps. */
export interface Noted {
  /** SQL on `records`. */
  value: string
  /** Which records, by their `bits` and their `noted` value. */
  where: string
}

/**
 * One row for each visitor, with their sorted `marks`, and `notes` as pairs of a mark and a value.
 * The scope applies to the first step alone.
 */
function histories(scope: Scope, { conditions, windowMs, sharesPages, hasNames }: Steps, noted?: Noted): Fragment {
  const reach = inReach(scope, scope.from, scope.to + windowMs)
  const bits = conditions.map(({ sql, passes }, index) => {
    const all = [sql, passes, !index && inScope(scope)].filter(Boolean)
    return `if(${all.join(' AND ')}, ${2 ** index}, 0)`
  })
  // The two clients' reports of one view can differ in time when a device's clock was corrected.
  // That matters only where they could pass for two steps.
  const once = sharesPages ? `LIMIT 1 BY visitor_hash, if(${IS_VIEW}, view_hash, cityHash64(id)), ${IS_VIEW}` : ''
  // A view's page is not known until its name has been looked for, so every view is read.
  const anyStep = anyOf(conditions.map(({ sql, isPage }) => (hasNames && isPage ? IS_VIEW : sql)))
  const steps = recordsAmong(reach.sql, anyStep, { byView: hasNames })
  return {
    params: Object.assign({ ...reach.params, windowMs }, ...conditions.map(({ params }) => params)),
    sql: `
      SELECT visitor_hash, arrayCompact(arraySort(groupArray(${MARK}))) AS marks
        ${noted ? `, groupArrayIf((${MARK}, noted), ${noted.where}) AS notes` : ''}
      FROM (
        SELECT visitor_hash, time, ${bits.join(' + ')} AS bits ${noted ? `, ${noted.value} AS noted` : ''}
        FROM ${steps} AND bits > 0 ${once}
      )
      GROUP BY visitor_hash HAVING groupBitOr(bits) % 2 = 1`,
  }
}

/**
 * One row for each visitor who took the first step, about the earliest attempt that got furthest: its `depth`, the
 * marks that it has `taken`, and the times that it `reached` its steps.
 * ClickHouse's `windowFunnel` gives no times, and trying each start would be quadratic.
 *
 * The window includes its last millisecond, and one view or event is never two steps.
 *
 * `starts{k}` holds, at each mark that can be step k, the latest start of an attempt that leads to it, and else 0.
 * The first such mark of the deepest step is the soonest that any attempt ends. The earliest start within the window
 * of that end is the attempt, and its steps are the first that follow in turn.
 */
export function attemptsOf(scope: Scope, plan: Steps, columns: string, noted?: Noted): Fragment {
  const history = histories(scope, plan, noted)
  const steps = plan.conditions.map((_, index) => index)
  const later = steps.slice(1)
  const ends = steps.map((k) => timeOf(`arrayFirst((mark, start) -> start > 0, marks, starts${k})`))
  const ofAttempt = (read: (mark: string) => string): string =>
    `arraySlice([${steps.map((k) => read(`mark${k}`)).join(', ')}], 1, depth)`
  const stages = [
    `arrayMap(mark -> if(bitTest(mark, 0), ${timeOf('mark')}, 0), marks) AS starts0`,
    ...later.map(
      (k) => `arrayMap(
        (mark, start) -> if(bitTest(mark, ${k}) AND ${timeOf('mark')} - start <= {windowMs:Int64}, start, 0),
        marks, arrayShiftRight(arrayFill(start -> start > 0, starts${k - 1}), 1)) AS starts${k}`,
    ),
    `arrayFilter(end -> end > 0, [${ends.join(', ')}]) AS ends`,
    `length(ends) AS depth, ends[-1] - {windowMs:Int64} AS earliest`,
    `arrayFirst(mark -> bitTest(mark, 0) AND ${timeOf('mark')} >= earliest, marks) AS mark0`,
    ...later.map((k) => `arrayFirst(mark -> bitTest(mark, ${k}) AND mark > mark${k - 1}, marks) AS mark${k}`),
    `${ofAttempt((mark) => mark)} AS taken, ${ofAttempt(timeOf)} AS reached`,
  ]
  const staged = stages.reduce((inner, added) => `SELECT *, ${added} FROM (${inner})`, history.sql)
  return { sql: `SELECT ${columns} FROM (${staged})`, params: history.params }
}
