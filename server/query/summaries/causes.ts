/** The columns of the summary of vitals that say why each had its value. They come from a view's latest sample. */
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import { VITAL_PHASES } from '../../../protocol/vitals.js'

const TEXTS = ['target', 'resource', 'script', 'scriptFunction', 'debugId']
const NUMBERS = ['scriptPosition', ...new Set(Object.values(VITAL_PHASES).flat())]
const SHAPE = [...TEXTS.map((name) => `${name} String`), ...NUMBERS.map((name) => `${name} UInt32`)].join(', ')

/** The store works out an expression once, however often a query repeats it. */
const field = (name: string): string => `tupleElement(JSONExtract(data, 'attribution', 'Tuple(${SHAPE})'), '${name}')`

/** Signed and cache-busting addresses would make every view's file another. */
const address = (name: string): string => `cutQueryStringAndFragment(${field(name)})`

/** What a `source` holds for INP, as JSON. For LCP it is the file's address. */
export type ScriptSource = [url: string, functionName: string, position: number, debugId: string]

const SOURCES: Partial<Record<VitalName, string>> = {
  LCP: address('resource'),
  INP: `if(${field('script')} = '', '',
    toJSONString((${address('script')}, ${['scriptFunction', 'scriptPosition', 'debugId'].map(field).join(', ')})))`,
}

export const causeColumn = (name: VitalName, part: string): string => `${name}_${part}`

function columnsOf(name: VitalName): string[] {
  const latest = (value: string): string => `argMaxIf(${value}, time, name = '${name}')`
  return [
    `toLowCardinality(${latest(field('target'))}) AS ${causeColumn(name, 'target')}`,
    `toLowCardinality(${SOURCES[name] ? latest(SOURCES[name]) : "''"}) AS ${causeColumn(name, 'source')}`,
    ...VITAL_PHASES[name].map((phase) => `${latest(field(phase))} AS ${causeColumn(name, phase)}`),
  ]
}

export const CAUSE_COLUMNS = VITAL_NAMES.flatMap(columnsOf).join(', ')
