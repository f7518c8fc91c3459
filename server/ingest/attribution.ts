import { DAY_MS, HOUR_MS, ID_MAX, URL_MAX } from '../../protocol/limits.js'
import { VITAL_PHASES, type VitalAttribution, type VitalPhase } from '../../protocol/vitals.js'
import { name, number, shape, text, type Rule } from './fieldRules.js'

const longText = text(URL_MAX)

/** A `data:` or `blob:` address names no file, and the first kind is the content itself. */
const file: Rule = {
  clean: (value, repaired) =>
    typeof value === 'string' && /^\s*(data|blob):/i.test(value) ? undefined : longText.clean(value, repaired),
}

const phases = Object.values(VITAL_PHASES).flatMap((names) => names.map((phase) => [phase, number(0, HOUR_MS)]))

export const attribution: Rule = shape<VitalAttribution>({
  ...(Object.fromEntries(phases) as Record<VitalPhase, Rule>),
  target: longText,
  age: number(0, DAY_MS),
  resource: file,
  script: file,
  scriptFunction: text(),
  scriptPosition: number(0, Number.MAX_SAFE_INTEGER),
  debugId: name(ID_MAX),
})
