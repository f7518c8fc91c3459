/** The summaries of what page views measured: their Web Vitals, and the timings of their loads. */
import type { VitalName } from '../../../protocol/records.js'
import {
  LOAD_MILESTONES,
  LOAD_TIMINGS,
  PLAUSIBLE_TIMING_MAX_MS,
  VITAL_NAMES,
} from '../../../protocol/reports/monitoring.js'
import type { LoadTiming } from '../../../protocol/reports/monitoring.js'
import { CAUSE_COLUMNS } from './causes.js'
import { dimensionColumns, flatSummary } from './flat.js'

/** In the column of a vital or a timing, this stands for no sample. */
export const NO_SAMPLE = -1

function plausible(value: string, mayBeZero: boolean): string {
  return `if(${value} ${mayBeZero ? '>=' : '>'} 0 AND ${value} <= ${PLAUSIBLE_TIMING_MAX_MS}, ${value}, ${NO_SAMPLE})`
}

/** When a view first reported a vital. */
export const timeColumn = (name: VitalName): string => `${name}_time`

/** A view gives one sample of a vital, its latest. Nothing paints or arrives in no time, so only CLS and INP may be zero. */
function vitalColumns(name: VitalName): string {
  const latest = `argMaxIf(value, time, name = '${name}')`
  return `minIf(time, name = '${name}') AS ${timeColumn(name)},
    if(${timeColumn(name)} > 0, ${plausible(latest, name === 'CLS' || name === 'INP')}, ${NO_SAMPLE}) AS ${name}`
}

/** One row for each view. Its dimensions are those of its latest sample. */
export const vitals = flatSummary(
  { name: 'vitals', unit: 'view_hash', records: "type = 'WEB_VITAL'" },
  (where) => `
    SELECT project, is_bot, view_hash AS unit, min(time) AS first, max(time) AS last,
      argMax(session_hash, time) AS session_key, ${dimensionColumns((column) => `argMax(${column}, time)`)},
      ${VITAL_NAMES.map(vitalColumns).join(', ')}, ${CAUSE_COLUMNS}
    FROM records WHERE ${where} GROUP BY project, is_bot, view_hash`,
)

/** A phase takes no time when it is skipped, as DNS is on a warm connection. A milestone never does. */
function timingColumn(timing: LoadTiming): string {
  const mayBeZero = !LOAD_MILESTONES.some((name) => name === timing)
  return `toInt32(${plausible(`ifNull(timings.${timing}, ${NO_SAMPLE})`, mayBeZero)}) AS ${timing}`
}

export const loads = flatSummary(
  { name: 'loads', unit: 'view_hash', records: "type = 'PAGE_LOAD'" },
  (where) => `
    WITH JSONExtract(data, 'Tuple(${LOAD_TIMINGS.map((timing) => `${timing} Nullable(Int32)`).join(', ')})') AS timings
    SELECT project, is_bot, view_hash AS unit, time AS first, time AS last, session_hash AS session_key,
      ${dimensionColumns()}, ${LOAD_TIMINGS.map(timingColumn).join(', ')}
    FROM records FINAL WHERE ${where}`,
)
