import type { Outcomes } from '../../../protocol/reports/analytics.js'
import { errorOfGap } from '../../query/chance.js'

const MET_MIN = 5
const GROUP_MIN = 10
/** Drop-outs often browse on, and so meet a few more faults that had no part in their leaving. */
const GAP_MIN = 0.05
/** One-sided 0.5%. A step is tested against up to twenty faults, so the usual 5% would flag one by chance. */
const Z_MIN = 2.576

/** The share of drop-outs who met a fault, less that of the visitors who went on. */
export function gapOf(met: Outcomes, all: Outcomes): number {
  return met.dropped / (all.dropped || 1) - met.continued / (all.continued || 1)
}

/** A two-proportion z-test, which is not tried on samples too small for it. */
export function standsOut(met: Outcomes, all: Outcomes): boolean {
  if (met.dropped < MET_MIN || Math.min(all.dropped, all.continued) < GROUP_MIN) return false
  const error = errorOfGap([met.dropped, all.dropped], [met.continued, all.continued])
  return gapOf(met, all) >= Math.max(GAP_MIN, Z_MIN * error)
}
