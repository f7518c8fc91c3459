/** The reports behind the monitoring screens. Counts include each occurrence folded into a record; times are ms. */
import { MINUTE_MS } from '../limits.js'
import type { HttpResult, VitalName } from '../records.js'
import type { ReportShape, Series } from './scope.js'

export const REPORT_ROWS_MAX = 200

/** A paint or load time above this comes from a tab that was hidden or asleep, and is left out. */
export const PLAUSIBLE_TIMING_MAX_MS = 5 * MINUTE_MS

/** The `env` of records sent from the playground. */
export const PLAYGROUND_ENV = 'playground'

export const VITAL_NAMES = ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'] as const satisfies VitalName[]

/** The Web Vitals thresholds: good up to `good`, poor above `poor`. */
export const VITAL_LIMITS: Record<VitalName, { good: number; poor: number }> = {
  LCP: { good: 2500, poor: 4000 },
  INP: { good: 200, poor: 500 },
  CLS: { good: 0.1, poor: 0.25 },
  FCP: { good: 1800, poor: 3000 },
  TTFB: { good: 800, poor: 1800 },
}

export const VITAL_DIMENSIONS = ['page', 'platform', 'browser', 'version'] as const
export type VitalDimension = (typeof VITAL_DIMENSIONS)[number]

/** In the order in which they happen. `ssl` is the last part of `tcp`. */
export const LOAD_PHASES = ['dns', 'tcp', 'ssl', 'response', 'conTrans', 'domAnalysis', 'resourceLoaded'] as const
export const LOAD_MILESTONES = ['firstByte', 'domReady', 'pageCompleteLoaded'] as const
export const LOAD_TIMINGS = [...LOAD_PHASES, ...LOAD_MILESTONES] as const
export type LoadTiming = (typeof LOAD_TIMINGS)[number]

/** A figure for the range, and for the range of the same length before it. */
export interface Compared<T> {
  current: T
  previous: T
}

export interface Impact {
  count: number
  visitors: number
  lastSeen: number
}

/** Nearest-rank percentiles, null without samples. */
export interface Percentiles {
  samples: number
  p50: number | null
  p75: number | null
  p95: number | null
}

export interface Audience {
  views: number
  visitors: number
}

export interface SessionHealth {
  /** Sessions that the agent watched: those with any record of its own in the range. */
  sessions: number
  failedSessions: number
}

export interface FaultCounts {
  jsErrors: number
  failedRequests: number
  failedResources: number
  whiteScreens: number
}

export interface OverviewTotals extends Audience, SessionHealth, FaultCounts {
  failedVisitors: number
}

/** `requests` leaves cancelled calls out. The percentiles are of calls that were answered. */
export interface HttpFigures extends Percentiles {
  requests: number
  failures: number
  cancelled: number
}

export interface HttpEndpoint extends HttpFigures {
  /** Like `GET /orders/:id`. */
  endpoint: string
  failedVisitors: number
}

export interface HttpOutcome {
  result: HttpResult
  status: number
  count: number
}

/** The calls to one endpoint whose replies failed with one code, or with GraphQL errors that have none. */
export interface HttpCode {
  endpoint: string
  code: string
  /** Of the latest. */
  message: string
  status: number
  count: number
  visitors: number
  /** The length of their replies' `errors`, added up. */
  graphqlErrors: number
  /** It leads to their issue, at `/issues/:fingerprint`. */
  fingerprint: string
}

export interface FailedResource extends Impact {
  url: string
  elementType: string
  /** Of the latest failure; 0 where the browser does not tell. */
  status: number
  pages: number
}

export interface CspViolation extends Impact {
  /** For the `target` of the records list. */
  target: string
  directive: string
  blocked: string
  /** No violation was blocked: the policy only reports. */
  reportOnly: boolean
}

export type Ranking = { value: string; count: number }[]
export type Spread = Record<'page' | 'browser' | 'version', Ranking>

export interface VitalFigures {
  samples: number
  p75: number | null
  good: number
  poor: number
}

export type Vitals = Record<VitalName, VitalFigures>

export const BLANK_CAUSES_MAX = 5

/** The failure in the same page view that most likely left it blank. */
export interface BlankCause {
  kind: 'resource' | 'csp' | 'error' | 'request' | 'cover' | 'unknown'
  /** An address, a message or an endpoint. */
  subject: string
  /** 0 when there was no answer. */
  status: number
}

export interface WhiteScreenGroup extends Impact {
  id: string
  page: string
  cause: BlankCause
  /** Everything suspect that failed in its latest page view, likeliest first. It begins with `cause`, or is empty. */
  causes: BlankCause[]
  firstSeen: number
}

export interface BlankView {
  pageKey: string
  time: number
  visitor: string
  user: string
  browser: string
  version: string
  hasPicture: boolean
}

export interface SlowRender extends Impact {
  page: string
  /** The median time for which the page stayed blank. */
  blankTime: number
}

type ForEndpoint = { endpoint?: string }

export interface MonitoringReports {
  overviewTotals: ReportShape<Compared<OverviewTotals>>
  overviewTrend: ReportShape<Series<Audience & FaultCounts>>
  overviewPages: ReportShape<(SessionHealth & { page: string })[]>
  httpTotals: ReportShape<Compared<HttpFigures>, ForEndpoint>
  httpTrend: ReportShape<Series<HttpFigures>, ForEndpoint>
  httpOutcomes: ReportShape<HttpOutcome[], ForEndpoint>
  httpCodes: ReportShape<HttpCode[], ForEndpoint>
  httpEndpoints: ReportShape<HttpEndpoint[], { order?: 'failures' | 'slowest' | 'requests'; q?: string }>
  resourceTrend: ReportShape<Series<{ failures: number; violations: number }>, { target?: string }>
  failedResources: ReportShape<FailedResource[]>
  cspViolations: ReportShape<CspViolation[]>
  faultSpread: ReportShape<Spread, { type: 'HTTP_LOG' | 'RESOURCE_LOAD' | 'CSP_VIOLATION'; target: string }>
  vitals: ReportShape<Compared<Vitals>>
  vitalTrend: ReportShape<Series<VitalFigures>, { name: VitalName }>
  vitalsBy: ReportShape<{ value: string; vitals: Vitals }[], { by: VitalDimension }>
  loadTimings: ReportShape<Record<LoadTiming, Percentiles>>
  whiteScreenTrend: ReportShape<Series<{ blank: number; slow: number }>>
  whiteScreenGroups: ReportShape<WhiteScreenGroup[]>
  /** Null when the group has no page view in the range. */
  whiteScreenGroup: ReportShape<{ group: WhiteScreenGroup; spread: Spread; views: BlankView[] } | null, { id: string }>
  slowRenders: ReportShape<SlowRender[]>
  /** The sites that page views or the errors of Sentry's browser SDK came from, the playground aside. */
  uploadSources: ReportShape<{ origin: string; lastSeen: number }[]>
}
