/** Issues, as `/api/v1/projects/:id/issues` gives and takes them. */
import type { Step } from './incidents.js'
import type { StoredRecord } from './records.js'
import type { Trait, WhoIsHit } from './reports/explore.js'
import type { Series } from './reports/scope.js'
import type { StackSection } from './sourcemaps.js'

export const NOISES = ['extension', 'scriptError'] as const
export const ISSUE_KINDS = ['js', 'http', 'resource', 'whiteScreen'] as const
export const ISSUE_STATUSES = ['open', 'resolved', 'ignored'] as const
export const ISSUE_SORTS = ['people', 'count', 'new', 'recent', 'cost'] as const

export type IssueKind = (typeof ISSUE_KINDS)[number]
export type IssueStatus = (typeof ISSUE_STATUSES)[number]
export type IssueSort = (typeof ISSUE_SORTS)[number]
/** Errors that the page's own code did not cause, or that the browser will not describe. */
export type Noise = (typeof NOISES)[number]
/** The lists of the issues screen. Noise has its own, whatever its status. */
export type IssueView = IssueStatus | 'noise'

export const ISSUES_PAGE_MAX = 1000
export const ISSUE_MERGE_MAX = 100
export const ISSUE_NOTE_MAX = 2000
export const ISSUE_HISTORY_MAX = 200
/** The codes of one endpoint that get an issue each. Any further ones share one. */
export const ENDPOINT_CODES_MAX = 30
/** Page views and clicks in a generated test. */
export const REPRODUCE_STEPS_MAX = 50
/** An issue resolved in the next release counts as plainly resolved once it has waited this long for one. */
export const NEXT_RELEASE_WAIT_DAYS = 7

export const UNTITLED_ERROR = 'Error without a message'

export interface IssueSubject {
  target: string
  outcome?: number | 'timeout' | 'network'
  /** What a failed call's reply said. */
  code?: string
  message?: string
  /** It gathers the endpoint's codes beyond `ENDPOINT_CODES_MAX`. */
  otherCodes?: true
}

export interface Issue {
  id: string
  kind: IssueKind
  title: string
  /** What the title of a failed call, resource or white screen is made of, for showing it in another language. */
  about?: IssueSubject
  /** Like `src/cart.ts:12`. Without a source map, the place in the script; for other kinds, the page. */
  culprit: string
  status: IssueStatus
  noise?: Noise
  assignee?: string
  /** Set while it is resolved, if the fix was still to be released. */
  inNextRelease?: boolean
  /** Set from its return until its status is next changed. */
  regressedAt?: number
  firstSeenAt: number
  firstVersion: string
  /** The remaining fields are for the range and filters asked for. */
  count: number
  people: number
  sessions: number
  lastSeenAt: number | null
  /** Counts in equal slices of the range. */
  spark: number[]
  /** Null without a goal, or with too little data. A list that was asked for with `impact=false` leaves it out. */
  impact?: IssueImpact | null
}

/** A likeliest figure, and the interval that holds the true one 95 times in 100. Below zero is a gain. */
export interface Estimate {
  lost: number
  low: number
  high: number
}

/** The conversions that an issue is estimated to have cost. server/features/issues/loss.ts gives the method. */
export interface IssueImpact extends Estimate {
  /** The same in the goal's value field, if it has one. */
  value?: Estimate
  /** The sessions that met it and could be compared, and how many of them converted afterwards. */
  hit: { sessions: number; converted: number }
  /** The like views by sessions that had not met it. `rate` is how often those converted, weighted to be like the hit. */
  others: { views: number; rate: number }
  /** Sessions that met it, but had nobody to be compared with. They are not in the estimate. */
  unmatched: number
}

/** A failed call's title in English. The dashboard has it in Chinese too. */
export function callTitle({ target, outcome = 'network', code, message, otherCodes }: IssueSubject): string {
  if (typeof outcome !== 'number') return `${target} ${outcome === 'timeout' ? 'timed out' : 'got no answer'}`
  if (otherCodes) return `${target} failed with other codes`
  const how = code
    ? `failed with code ${code}`
    : outcome < 400
      ? `answered ${outcome} with an error`
      : `answered ${outcome}`
  return `${target} ${how}${message ? `: ${message}` : ''}`
}

export interface IssueList {
  issues: Issue[]
  /** How many match the search and kind in each view, before `limit`. */
  totals: Record<IssueView, number>
}

export interface HistoryEntry {
  time: number
  /** Empty for what the server did by itself. */
  actor: string
  action: IssueStatus | 'resolvedInNextRelease' | 'regressed' | 'assigned' | 'note' | 'merged' | 'unmerged'
  /** The note, the assignee, the version that it returned in, or the other issue's id. */
  text?: string
}

export interface IssueSample {
  id: string
  time: number
  browser: string
  page: string
  version: string
  hasReplay: boolean
}

export const SPREAD_NAMES = ['browser', 'page', 'version'] as const

export interface IssueDetail extends Issue {
  trend: Series<{ count: number; people: number }>
  spread: Record<(typeof SPREAD_NAMES)[number], { value: string; count: number }[]>
  /** Those with a replay first, then the newest. If none is in the range, the newest that are stored. */
  samples: IssueSample[]
  history: HistoryEntry[]
  /** Ids of the issues that were merged into this one by hand. */
  merged: string[]
  /** What sets its sessions apart from the others on its pages, strongest first. */
  standsOut: Trait[]
  compared: WhoIsHit['compared']
  impact: IssueImpact | null
}

/** The errors of Sentry's SDKs name no session that was watched, so such an issue has no traits, cost or replays. */
export const isUnwatched = ({ sessions, compared }: IssueDetail): boolean => sessions > 0 && compared.sessions === 0

/** The occurrence that is shown when none is asked for. */
export const firstSample = ({ samples }: IssueDetail): string => samples[0]?.id ?? 'latest'

export interface IssueEvent {
  record: Step
  /** The error, then each of its causes. For a call, those of the error that it was `thrown` as. */
  stack: StackSection[]
  /** The same for each inner error of an `AggregateError`. */
  innerStacks: StackSection[][]
  /** What the session did before it, oldest first. */
  steps: Step[]
  /** For a failure in a page that has a trace id. */
  backendErrors?: BackendError[]
}

/** An error that a server reported under the trace id of something that failed in a page. */
export interface BackendError {
  /** The server's project, which need not be the page's. */
  project: { id: string; name: string }
  issueId: string
  record: StoredRecord<'JS_ERROR'>
}

/** `GET /backend-errors?traceId=&time=`, oldest first. */
export interface BackendErrors {
  backendErrors: BackendError[]
}

/** `GET /issue-of-record`. */
export interface IssueOfRecord {
  id: string
  /** For the error of a failed call: the call, which stands for it in the issue. */
  event?: string
}

/** `PATCH /issues/:issueId`. An empty assignee takes it away. */
export interface IssueChange {
  status?: IssueStatus
  inNextRelease?: boolean
  assignee?: string
  note?: string
}
