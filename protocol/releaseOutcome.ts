/** What a comparison of two releases comes to. The Releases screen and `watchpost release check` both go by it. */
import { ISSUE_KINDS } from './issues.js'
import { VITAL_NAMES } from './reports/monitoring.js'
import type { ReleaseComparison, ReleaseOutcome } from './reports/releases.js'

/** With fewer sessions than this in either version, finding nothing worse says nothing. */
export const RELEASE_SESSIONS_MIN = 30

type Compared = Pick<ReleaseComparison, 'current' | 'previous' | 'verdicts' | 'vitalVerdicts'>

export function outcomeOf({ current, previous, verdicts, vitalVerdicts }: Compared): ReleaseOutcome {
  if (!current) return { verdict: 'unknown', worse: [] }
  if (!current.sessions || previous?.sessions === 0) return { verdict: 'idle', worse: [] }
  if (!previous || !verdicts) return { verdict: 'alone', worse: [] }
  const worse = [
    ...ISSUE_KINDS.filter((kind) => verdicts[kind] === 'worse'),
    ...VITAL_NAMES.filter((name) => vitalVerdicts[name] === 'worse'),
  ]
  if (verdicts.any === 'worse') return { verdict: 'worse', worse }
  if (worse.length) return { verdict: 'mixed', worse }
  const isEnough = Math.min(current.sessions, previous.sessions) >= RELEASE_SESSIONS_MIN
  return { verdict: isEnough ? verdicts.any : 'tooFew', worse }
}
