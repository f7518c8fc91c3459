import { ISSUE_KINDS, type Issue, type IssueKind } from '../issues.js'
import type { VitalName } from '../records.js'
import type { ReportShape } from './scope.js'

export interface Release {
  version: string
  firstSeenAt: number
  lastSeenAt: number
}

export type ReleaseMark = Pick<Release, 'version' | 'firstSeenAt'>

/** A chart marks the newest this many. */
export const RELEASE_MARKS_MAX = 30

export const FAILURE_KINDS = ['any', ...ISSUE_KINDS] as const
export type FailureKind = (typeof FAILURE_KINDS)[number]

export interface ReleaseHealth extends Release {
  /** Where the measured period starts. */
  from: number
  /** Those that the agent watched. */
  sessions: number
  /** Sessions with at least one failure of the kind. Noise is left out. */
  failed: Record<FailureKind, number>
  vitals: Partial<Record<VitalName, { p75: number; samples: number }>>
}

/** `unclear` means that chance alone could explain the difference. */
export type Verdict = 'worse' | 'better' | 'unclear'

export interface ReleaseOutcome {
  /**
   * That of sessions with any failure, or else:
   * - `mixed`: they are no more common, but one kind of failure or a vital is worse;
   * - `tooFew`: nothing is worse, but a version has too few sessions for that to count;
   * - `idle`, `alone`, `unknown`: a version had no sessions, there is no other, or this one was never seen.
   */
  verdict: Verdict | 'mixed' | 'tooFew' | 'idle' | 'alone' | 'unknown'
  worse: (IssueKind | VitalName)[]
}

export interface ReleaseComparison {
  /** Every version up to the end of the range, newest first. */
  releases: Release[]
  /** Whether the project has reported any, whatever the range and filters. */
  hasVersions: boolean
  current: ReleaseHealth | null
  previous: ReleaseHealth | null
  verdicts: Record<FailureKind, Verdict> | null
  /** Of the vitals that both versions have. A change too small to notice is `unclear` too. */
  vitalVerdicts: Partial<Record<VitalName, Verdict>>
  outcome: ReleaseOutcome
  /** The current version's issues: new and regressed ones first, then by people affected. */
  issues: (Issue & { isNew: boolean; previousSessions: number })[]
}

export interface ReleaseReports {
  /** By default the newest version, against the one before it. */
  releaseComparison: ReportShape<ReleaseComparison, { release?: string; against?: string }>
  /** The versions first seen in the range, oldest first. Of the filters, only those that choose an environment count. */
  releaseMarks: ReportShape<ReleaseMark[]>
}
