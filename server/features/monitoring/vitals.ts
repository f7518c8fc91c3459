import { z } from 'zod'
import type { VitalName } from '../../../protocol/records.js'
import { REPORT_ROWS_MAX, VITAL_DIMENSIONS, VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import type { Compared, VitalFigures, Vitals } from '../../../protocol/reports/monitoring.js'
import { breakdownOf, seriesOf, totalsOf, type Figures } from '../../query/ask.js'
import { withParams, type ReportContext } from '../../query/report.js'
import { compared } from './figures.js'

type Name = `${VitalName}.${keyof VitalFigures}`

const NO_SAMPLES: VitalFigures = { samples: 0, p75: null, good: 0, poor: 0 }
const PARTS = Object.keys(NO_SAMPLES) as (keyof VitalFigures)[]
const NAMES = VITAL_NAMES.flatMap((name) => PARTS.map((part): Name => `${name}.${part}`))

function figuresOf(row: Figures<Name>, name: VitalName): VitalFigures {
  return {
    samples: row[`${name}.samples`],
    p75: row[`${name}.p75`],
    good: row[`${name}.good`],
    poor: row[`${name}.poor`],
  }
}

function toVitals(row: Figures<Name>): Vitals {
  return Object.fromEntries(VITAL_NAMES.map((name) => [name, figuresOf(row, name)])) as Vitals
}

export function vitals({ store, scope }: ReportContext): Promise<Compared<Vitals>> {
  return compared(scope, async (period) => toVitals(await totalsOf({ store, scope: period }, NAMES)))
}

export const vitalTrend = withParams(z.object({ name: z.enum(VITAL_NAMES) }), async (context, { name }) => {
  const empty = Object.fromEntries(PARTS.map((part) => [`${name}.${part}`, NO_SAMPLES[part]])) as Figures<Name>
  const { unit, points } = await seriesOf<Name>(context, empty)
  return { unit, points: points.map((point) => ({ ...figuresOf(point, name), time: point.time })) }
})

/** The best-sampled pages, devices, browsers or versions first. */
export const vitalsBy = withParams(z.object({ by: z.enum(VITAL_DIMENSIONS) }), async (context, { by }) => {
  const samples = VITAL_NAMES.map((name): Name => `${name}.samples`)
  const rows = await breakdownOf(context, NAMES, by, { by: [samples], limit: REPORT_ROWS_MAX })
  return rows.map((row) => ({ value: row.value, vitals: toVitals(row) }))
})
