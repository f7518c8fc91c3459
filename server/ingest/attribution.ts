import { HOUR_MS, URL_MAX } from '../../protocol/limits.js'
import type { VitalAttribution } from '../../protocol/vitals.js'
import { number, shape, text, type Rule } from './fieldRules.js'

const address = text(URL_MAX)
const phase = number(0, HOUR_MS)

export const attribution: Rule = shape<VitalAttribution>({
  target: address,
  resource: address,
  timeToFirstByte: phase,
  resourceLoadDelay: phase,
  resourceLoadDuration: phase,
  elementRenderDelay: phase,
  inputDelay: phase,
  processingDuration: phase,
  presentationDelay: phase,
  script: address,
})
