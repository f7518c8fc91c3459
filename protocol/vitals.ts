import type { VitalName } from './records.js'

/** The stretches of time that add up to each vital's value, in order. The names are those of `web-vitals`. */
export const VITAL_PHASES = {
  LCP: ['timeToFirstByte', 'resourceLoadDelay', 'resourceLoadDuration', 'elementRenderDelay'],
  INP: ['inputDelay', 'processingDuration', 'presentationDelay'],
  CLS: [],
  FCP: ['timeToFirstByte', 'firstByteToFCP'],
  TTFB: ['waitingDuration', 'cacheDuration', 'dnsDuration', 'connectionDuration', 'requestDuration'],
} as const satisfies Record<VitalName, readonly string[]>

export type VitalPhase = (typeof VITAL_PHASES)[VitalName][number]

/** Why a vital had its value. Times are ms. */
export interface VitalAttribution extends Partial<Record<VitalPhase, number>> {
  /** The XPath of the element that was painted, used or shifted. */
  target?: string
  /** How long before the record it happened. Unlike a date, this holds when the visitor's clock is wrong. */
  age?: number
  /** LCP's file. */
  resource?: string
  /** The address of the script that ran longest during INP's interaction. */
  script?: string
  /** The function that the browser called in it, and how many characters of the script come before that function. */
  scriptFunction?: string
  scriptPosition?: number
  /** The id that the build plugin gave the script. */
  debugId?: string
}
