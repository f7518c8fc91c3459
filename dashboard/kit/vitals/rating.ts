import type { VitalName } from '../../../protocol/records.js'
import { VITAL_LIMITS } from '../../../protocol/reports/monitoring.js'
import { NO_VALUE, type Format } from '../format.js'

export const VITAL_TONES = { good: 'good', fair: 'warn', poor: 'bad' } as const

/** CLS is a score; the others are times. */
export function formatVital(name: VitalName, value: number | null | undefined, format: Format): string {
  if (name !== 'CLS') return format.duration(value)
  return value == null ? NO_VALUE : String(Number(value.toFixed(3)))
}

export function rateVital(name: VitalName, value: number): keyof typeof VITAL_TONES {
  const { good, poor } = VITAL_LIMITS[name]
  if (value <= good) return 'good'
  return value <= poor ? 'fair' : 'poor'
}
