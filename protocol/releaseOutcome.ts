/** What a comparison of two releases comes to. The Releases screen and `watchpost release check` both go by it. */
import { ISSUE_KINDS } from './issues.js'
import type { VitalName } from './records.js'
import { VITAL_LIMITS, VITAL_NAMES } from './reports/monitoring.js'
import type { ReleaseComparison, ReleaseOutcome, Verdict } from './reports/releases.js'

/** With fewer sessions than this in either version, finding nothing worse says nothing. */
export const RELEASE_SESSIONS_MIN = 30
/** A vital has changed once its p75 has moved by this share. Near nought, a share would make too much of noise. */
const CLEAR_CHANGE = 0.1

type Compared = Pick<ReleaseComparison, 'current' | 'previous' | 'verdicts'>

export function vitalChange(
  name: VitalName,
  { current, previous }: Compared,
): { change: number; verdict: Verdict } | undefined {
  const [now, before] = [current?.vitals[name]?.p75, previous?.vitals[name]?.p75]
  if (now === undefined || before === undefined || now === before) return undefined
  const isClear = Math.abs(now - before) >= CLEAR_CHANGE * Math.max(before, VITAL_LIMITS[name].good / 5)
  return { change: now / before - 1, verdict: !isClear ? 'unclear' : now > before ? 'worse' : 'better' }
}

export function outcomeOf(compared: Compared): ReleaseOutcome {
  const { current, previous, verdicts } = compared
  if (!current) return { verdict: 'unknown', worse: [] }
  if (!current.sessions || previous?.sessions === 0) return { verdict: 'idle', worse: [] }
  if (!previous || !verdicts) return { verdict: 'alone', worse: [] }
  const worse = [
    ...ISSUE_KINDS.filter((kind) => verdicts[kind] === 'worse'),
    ...VITAL_NAMES.filter((name) => vitalChange(name, compared)?.verdict === 'worse'),
  ]
  if (verdicts.any === 'worse') return { verdict: 'worse', worse }
  if (worse.length) return { verdict: 'mixed', worse }
  const isEnough = Math.min(current.sessions, previous.sessions) >= RELEASE_SESSIONS_MIN
  return { verdict: isEnough ? verdicts.any : 'tooFew', worse }
}
