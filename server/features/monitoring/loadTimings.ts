import {
  LOAD_MILESTONES,
  LOAD_PHASES,
  PLAUSIBLE_TIMING_MAX_MS,
  type LoadTiming,
  type Percentiles,
} from '../../../protocol/reports/monitoring.js'
import type { ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { RANKS_IF, toPercentiles } from './figures.js'

const TIMINGS = [...LOAD_PHASES, ...LOAD_MILESTONES]

/** A phase takes no time when it is skipped, as DNS is on a warm connection. A milestone never does. */
function figures(timing: LoadTiming): string {
  const least = LOAD_MILESTONES.some((name) => name === timing) ? 1 : 0
  const ms = `ifNull(timings.${timing}, -1)`
  const plausible = `${ms} BETWEEN ${least} AND ${PLAUSIBLE_TIMING_MAX_MS}`
  return `countIf(${plausible}) AS ${timing}Samples, ${RANKS_IF}(${ms}, 1, ${plausible}) AS ${timing}`
}

export async function loadTimings({ store, scope }: ReportContext): Promise<Record<LoadTiming, Percentiles>> {
  const shape = `Tuple(${TIMINGS.map((timing) => `${timing} Nullable(Int32)`).join(', ')})`
  const [row] = await store.rows<Record<LoadTiming, number[]> & Record<`${LoadTiming}Samples`, number>>(
    `SELECT ${TIMINGS.map(figures).join(', ')}
     FROM (SELECT JSONExtract(data, '${shape}') AS timings FROM records FINAL WHERE ${inScope(scope)} AND type = 'PAGE_LOAD')`,
    scope,
  )
  const entries = TIMINGS.map((timing) => [timing, toPercentiles(row![`${timing}Samples`], row![timing])])
  return Object.fromEntries(entries) as Record<LoadTiming, Percentiles>
}
