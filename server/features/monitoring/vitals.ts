import { z } from 'zod'
import type { VitalName } from '../../../protocol/records.js'
import {
  PLAUSIBLE_TIMING_MAX_MS,
  REPORT_ROWS_MAX,
  VITAL_DIMENSIONS,
  VITAL_LIMITS,
  VITAL_NAMES,
  type Compared,
  type VitalFigures,
  type Vitals,
} from '../../../protocol/reports/monitoring.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import { withParams, type ReportContext } from '../../query/report.js'
import { inScope, type Scope } from '../../query/scope.js'
import { compared } from './figures.js'

type Row<Part> = VitalFigures & { name: VitalName; part: Part }

const NO_SAMPLES: VitalFigures = { samples: 0, p75: null, good: 0, poor: 0 }

function limitOf(kind: 'good' | 'poor'): string {
  return `multiIf(${VITAL_NAMES.map((name) => `name = '${name}', ${VITAL_LIMITS[name][kind]}`).join(', ')}, 0)`
}

/**
 * Figures for each vital and each value of `part`, an aggregate over a page view. A page view gives one sample of a vital, its latest.
 * Nothing paints or arrives in no time, so only CLS and INP may be zero.
 */
function figuresBy<Part>(
  { store }: ReportContext,
  scope: Scope,
  part: string,
  names: readonly VitalName[] = VITAL_NAMES,
  starts?: number[],
): Promise<Row<Part>[]> {
  // One group for each view, not for each sample, keeps a month of them in memory.
  const latest = names.map((name) => `if(max(name = '${name}'), argMaxIf(value, time, name = '${name}'), -1)`)
  return store.rows(
    `SELECT name, part, count() AS samples, quantileExactWeighted(0.75)(latest, 1) AS p75,
       countIf(latest <= ${limitOf('good')}) AS good, countIf(latest > ${limitOf('poor')}) AS poor
     FROM (
       SELECT ${part} AS part, [${latest.join(', ')}] AS values
       FROM records WHERE ${inScope(scope)} AND type = 'WEB_VITAL' AND name IN {names:Array(String)}
       GROUP BY view_hash
     )
     ARRAY JOIN {names:Array(String)} AS name, values AS latest
     WHERE latest BETWEEN 0 AND ${PLAUSIBLE_TIMING_MAX_MS} AND (latest > 0 OR name IN ('CLS', 'INP'))
     GROUP BY name, part`,
    { ...scope, names, starts },
  )
}

function figuresOf({ samples, p75, good, poor }: VitalFigures = NO_SAMPLES): VitalFigures {
  return { samples, p75, good, poor }
}

function toVitals(rows: Row<unknown>[]): Vitals {
  return Object.fromEntries(
    VITAL_NAMES.map((name) => [name, figuresOf(rows.find((row) => row.name === name))]),
  ) as Vitals
}

export function vitals(context: ReportContext): Promise<Compared<Vitals>> {
  return compared(context.scope, async (period) => toVitals(await figuresBy(context, period, '0')))
}

export const vitalTrend = withParams(z.object({ name: z.enum(VITAL_NAMES) }), async (context, { name }) => {
  const buckets = bucketsOf(context.scope)
  const rows = await figuresBy<number>(context, context.scope, `min(${BUCKET})`, [name], buckets.starts)
  return toSeries(
    buckets,
    rows.map((row) => ({ ...figuresOf(row), bucket: row.part })),
    NO_SAMPLES,
  )
})

/** The best-sampled pages, devices, browsers or versions first. */
export const vitalsBy = withParams(z.object({ by: z.enum(VITAL_DIMENSIONS) }), async (context, { by }) => {
  const parts = new Map<string, Row<string>[]>()
  for (const row of await figuresBy<string>(context, context.scope, `any(${by})`))
    parts.set(row.part, [...(parts.get(row.part) ?? []), row])
  const sampled = (rows: Row<string>[]) => Math.max(...rows.map(({ samples }) => samples))
  return [...parts]
    .sort(([nameA, a], [nameB, b]) => sampled(b) - sampled(a) || nameA.localeCompare(nameB))
    .slice(0, REPORT_ROWS_MAX)
    .map(([value, rows]) => ({ value, vitals: toVitals(rows) }))
})
