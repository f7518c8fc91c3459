/** Traffic, events, funnels and retention. docs/analytics.md says what the figures mean. */
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../limits.js'
import type { JsonValue } from '../records.js'
import type { AnyDimension, Dimension, Filter, RecordDimension } from './dimensions.js'
import type { ReportShape, Series } from './scope.js'

export const LIVE_MS = 5 * MINUTE_MS
/** A session is read this far beyond both ends of the range, so that midnight does not cut it into two bounces. */
export const SESSION_MARGIN_MS = 6 * HOUR_MS
export const ANALYTICS_ROWS_MAX = 500

export type Channel = 'direct' | 'search' | 'social' | 'ai' | 'mail' | 'campaign' | 'referral'

export interface TrafficCounts {
  views: number
  visitors: number
  sessions: number
}

export interface TrafficFigures extends TrafficCounts {
  newVisitors: number
  /** Sessions of one view. */
  bounces: number
  /** Mean ms for each session that sent a heartbeat. Null without any, as with the agent alone. */
  visibleTime: number | null
}

export interface Traffic {
  totals: TrafficFigures
  previous: TrafficFigures
  /** Most visitors first. Sessions without a value, such as those of no campaign, have no row. */
  breakdowns: Partial<Record<Dimension, (TrafficFigures & { value: string })[]>>
}

export interface PageTraffic extends TrafficCounts {
  page: string
  /** Mean ms for each view that sent a heartbeat. */
  visibleTime: number | null
}

export interface LiveVisitors {
  visitors: number
  /** Each visitor counts on the page of their latest activity. */
  pages: { page: string; visitors: number }[]
}

export interface EventCounts {
  count: number
  visitors: number
}

export interface EventPoint {
  pointId: string
  /** The display name, or empty. */
  name: string
  kind: 'builtIn' | 'custom' | 'visual'
}

export type CatalogueEntry = EventPoint & EventCounts & { lastSeen: number | null }

export interface EventTrend {
  point: EventPoint
  totals: EventCounts
  previous: EventCounts
  series: Series<EventCounts>
}

/** The fields on offer are those of this many of a point's latest events. */
export const FIELD_SAMPLE_SIZE = 5000

export interface EventBreakdown {
  total: number
  /** How many different values there are, which may be more than `rows` holds. */
  distinct: number
  /** Over the events whose value is a number. */
  numbers: { sum: number; mean: number } | null
  /** Values keep their types, so 1 and "1" are two rows. Events without the field have no `value`. */
  rows: (EventCounts & { value?: JsonValue })[]
}

export const FUNNEL_STEPS_MIN = 2
export const FUNNEL_STEPS_MAX = 8
export const FUNNEL_WINDOW_MIN_MS = MINUTE_MS
export const FUNNEL_WINDOW_MAX_MS = 30 * DAY_MS
export const FUNNELS_MAX = 200
/** Over all the steps of one funnel. */
export const FUNNEL_FILTERS_MAX = 20
/** How many groups of a breakdown are named, unless another number is asked for. */
export const FUNNEL_GROUPS_DEFAULT = 50
/** Faults count for this long after a step, so that drop-outs are not watched for days and the others for minutes. */
export const FAULT_SPAN_MS = 30 * MINUTE_MS
export const FAULTS_PER_STEP = 20
export const DROP_OUTS_SHOWN = 5

/** `value` is a folded page or a point id. */
export interface FunnelStep {
  kind: 'page' | 'event'
  value: string
  /** The view or event must pass them all. Left out when there are none. */
  filters?: Filter[]
}

export interface FunnelPlan {
  steps: FunnelStep[]
  /** From the first step to the last. */
  windowMs: number
}

export type NewFunnel = FunnelPlan & { name: string }
export type Funnel = NewFunnel & { id: string; createdAt: number; createdBy: string }

export type FaultType = 'JS_ERROR' | 'HTTP_LOG' | 'RESOURCE_LOAD' | 'WHITE_SCREEN'

/** Visitors at a step, by what they did next. */
export interface Outcomes {
  dropped: number
  continued: number
}

export interface StepFault extends Outcomes {
  type: FaultType
  issueId: string
  /** The latest message, the call and its status, the resource, or the blank page. */
  title: string
  /** Drop-outs met it more often than chance would explain. */
  standsOut: boolean
}

export interface DropOut {
  visitor: string
  session: string
  userId: string
  /** When they last met a fault or, without one, reached the step. */
  time: number
  fault?: Pick<StepFault, 'type' | 'title'>
}

export interface FunnelStepCount extends FunnelStep {
  /** An event's display name, or empty. */
  name: string
  visitors: number
}

/** At the last step, all but `visitors` is zero or empty. */
export interface FunnelStepResult extends FunnelStepCount, Outcomes {
  /** Set on a page that nobody at all has viewed since the range began, which may be mistyped. */
  unseen?: true
  /** Drop-outs whose window has not yet closed. */
  pending: number
  /** Median ms to the next step. */
  timeToNext: number | null
  anyFault: Outcomes
  /** The greatest gap between the two rates first. Only those that a drop-out met. */
  faults: StepFault[]
  dropOuts: DropOut[]
}

export interface FunnelBreakdownParams extends FunnelPlan {
  by: AnyDimension
  /** How many groups get rows of their own. */
  limit?: number
}

/** Each visitor is in one group, so the groups add up to the funnel. */
export interface FunnelGroup {
  /** Empty where it was not set. */
  value: string
  /** One count for each step. */
  visitors: number[]
  /** It gathers the groups beyond the limit. */
  other?: true
}

export const RETENTION_PERIODS_MAX = 30
export const RETENTION_COHORTS_MAX = 160

export interface RetentionParams {
  /** Default: day. Weeks begin on Monday. */
  unit?: 'day' | 'week'
  /** First-time visitors (the default), or everyone by their first view in the range. */
  cohort?: 'new' | 'all'
  /** The event that counts as coming back. Default: any view. */
  pointId?: string
}

export interface Cohort {
  start: number
  size: number
  /** Those who came back one period later, two later and so on, up to the present. */
  returned: number[]
  /** The last of `returned` is of a period that is still running. */
  unfinished: boolean
}

export interface AnalyticsReports {
  /** `breakdowns` names those that are wanted, with commas between. Default: all of `TRAFFIC_DIMENSIONS`. */
  traffic: ReportShape<Traffic, { breakdowns?: string }>
  trafficTrend: ReportShape<Series<TrafficCounts>>
  trafficPages: ReportShape<PageTraffic[]>
  liveVisitors: ReportShape<LiveVisitors>
  eventCatalogue: ReportShape<CatalogueEntry[]>
  eventTrend: ReportShape<EventTrend, { pointId: string }>
  eventFields: ReportShape<string[], { pointId: string }>
  /** By one of the event's own fields, or else `by` what a filter of that name reads. Default: page. */
  eventBreakdown: ReportShape<EventBreakdown, { pointId: string; field?: string; by?: RecordDimension }>
  funnel: ReportShape<FunnelStepResult[], FunnelPlan>
  /** The group that most visitors entered first, and "other" last. */
  funnelBreakdown: ReportShape<FunnelGroup[], FunnelBreakdownParams>
  retention: ReportShape<Cohort[], RetentionParams>
  firstView: ReportShape<{ time: number | null }>
}
