import { FUNNEL_STEPS_MAX } from '../../../protocol/reports/analytics.js'
import { IS_VIEW, anyOf } from '../../query/kinds.js'
import { recordsAmong } from '../../query/namedViews.js'
import { type Scope, inReach, type Fragment } from '../../query/range.js'
import { inScope } from '../../query/scope.js'

/** A mark is a record's time, shifted left, with a bit for each step that it could be. Marks sort by time, then step. */
const timeOf = (mark: string): string => `bitShiftRight(${mark}, ${FUNNEL_STEPS_MAX})`

export interface StepCondition extends Fragment {
  isPage?: true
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

/** One row for each visitor, with their sorted `marks`. The scope applies to the first step alone. */
function histories(scope: Scope, { conditions, windowMs, sharesPages, hasNames }: Steps): Fragment {
  const reach = inReach(scope, scope.from, scope.to + windowMs)
  const bits = conditions.map(
    ({ sql }, index) => `if(${sql}${index ? '' : ` AND ${inScope(scope)}`}, ${2 ** index}, 0)`,
  )
  // The two clients' reports of one view can differ in time when a device's clock was corrected.
  // That matters only where they could pass for two steps.
  const once = sharesPages ? `LIMIT 1 BY visitor_hash, if(${IS_VIEW}, view_hash, cityHash64(id)), ${IS_VIEW}` : ''
  // A view's page is not known until its name has been looked for, so every view is read.
  const anyStep = anyOf(conditions.map(({ sql, isPage }) => (hasNames && isPage ? IS_VIEW : sql)))
  const steps = recordsAmong(reach.sql, anyStep, { byView: hasNames })
  return {
    params: Object.assign({ ...reach.params, windowMs }, ...conditions.map(({ params }) => params)),
    sql: `
      SELECT visitor_hash, arrayCompact(arraySort(groupArray(time * ${2 ** FUNNEL_STEPS_MAX} + bits))) AS marks
      FROM (
        SELECT visitor_hash, time, ${bits.join(' + ')} AS bits
        FROM ${steps} AND bits > 0 ${once}
      )
      GROUP BY visitor_hash HAVING groupBitOr(bits) % 2 = 1`,
  }
}

/**
 * One row for each visitor who took the first step, with `reached`, the times of the steps of the earliest
 * attempt that got furthest.
 * ClickHouse's `windowFunnel` gives no times, and trying each start would be quadratic.
 *
 * `starts{k}` holds, at each mark that can be step k, the latest start of an attempt that leads to it, and else 0.
 * The first such mark of the deepest step is the soonest that any attempt ends. The earliest start within the window
 * of that end is the attempt, and its steps are the first that follow in turn.
 */
export function attemptsOf(scope: Scope, plan: Steps): Fragment {
  const history = histories(scope, plan)
  const steps = plan.conditions.map((_, index) => index)
  const later = steps.slice(1)
  const ends = steps.map((k) => timeOf(`arrayFirst((mark, start) -> start > 0, marks, starts${k})`))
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
  ]
  const staged = stages.reduce((inner, columns) => `SELECT *, ${columns} FROM (${inner})`, history.sql)
  const times = steps.map((k) => timeOf(`mark${k}`))
  return {
    sql: `SELECT visitor_hash, arraySlice([${times.join(', ')}], 1, depth) AS reached FROM (${staged})`,
    params: history.params,
  }
}
