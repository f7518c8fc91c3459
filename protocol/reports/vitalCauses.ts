/** Why a vital is slow. Times are ms. */
import type { VitalName } from '../records.js'
import type { OriginalPlace } from '../sourcemaps.js'
import type { VitalPhase } from '../vitals.js'
import type { ReportShape } from './scope.js'

export const VITAL_CAUSES_MAX = 10

export interface SlowScript {
  url: string
  /** As the browser named it. Empty for a function without a name. */
  function: string
  /** Where a source map puts it. */
  original?: Omit<OriginalPlace, 'context'>
}

/** The views of one page whose vital had the same element. */
export interface VitalCause {
  page: string
  /** The element's XPath. Empty when it is unknown or withheld, and for FCP and TTFB, which have none. */
  target: string
  samples: number
  /** Those above the limit for "good". */
  slow: number
  p75: number
  /** The median of each phase, among the slow samples if there are any. */
  phases: Partial<Record<VitalPhase, number>>
  /** LCP's file or INP's script: of those that the samples name, the one that took the most time in all. */
  resource?: string
  script?: SlowScript
  /** How many other files or scripts the samples name. */
  otherSources: number
  /** When it happened in a view that was recorded: the latest slow one, if there is one. */
  replay?: { session: string; view: string; time: number }
}

export interface VitalCauseReports {
  /** Those with the most slow samples first. */
  vitalCauses: ReportShape<VitalCause[], { name: VitalName }>
}
