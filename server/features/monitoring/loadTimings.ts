import { LOAD_TIMINGS, type LoadTiming, type Percentiles } from '../../../protocol/reports/monitoring.js'
import { totalsOf } from '../../query/ask.js'
import type { ReportContext } from '../../query/report.js'
import { toPercentiles } from './figures.js'

const NAMES = LOAD_TIMINGS.flatMap((timing) => [`${timing}.samples`, `${timing}.percentiles`] as const)

export async function loadTimings(context: ReportContext): Promise<Record<LoadTiming, Percentiles>> {
  const row = await totalsOf(context, NAMES)
  const entries = LOAD_TIMINGS.map((name) => [name, toPercentiles(row[`${name}.samples`], row[`${name}.percentiles`])])
  return Object.fromEntries(entries) as Record<LoadTiming, Percentiles>
}
