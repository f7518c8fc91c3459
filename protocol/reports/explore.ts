/** Questions that anyone can put together, and their answers. server/query/measures.ts defines the figures. */
import { isField, type AnyDimension, type Filter, type Labels } from './dimensions.js'
import type { BucketUnit, ReportShape } from './scope.js'

/** A `share` is from 0 to 1. A `number` is whatever a field holds, or a score such as CLS. */
export type MeasureUnit = 'count' | 'share' | 'ms' | 'number'

/** What can narrow a measure to one thing. */
export const NARROWINGS = ['event', 'endpoint', 'issue'] as const
export type Narrowing = (typeof NARROWINGS)[number]

export interface Offer {
  label: Labels
  unit: MeasureUnit
  group: 'traffic' | 'events' | 'failures' | 'requests' | 'speed'
  takes?: Narrowing
  /** It cannot be asked without what it `takes`. */
  needs?: true
}

const offer = (group: Offer['group'], unit: MeasureUnit, en: string, zh: string, takes?: Narrowing): Offer => ({
  label: { en, zh },
  unit,
  group,
  takes,
})

/** The measures that a question can name. */
export const OFFERS = {
  views: offer('traffic', 'count', 'Page views', '浏览量'),
  visitors: offer('traffic', 'count', 'Visitors', '访客数', 'event'),
  sessions: offer('traffic', 'count', 'Sessions', '会话数', 'event'),
  newVisitors: offer('traffic', 'count', 'New visitors', '新访客数'),
  bounceRate: offer('traffic', 'share', 'Bounce rate', '跳出率'),
  events: offer('events', 'count', 'Events', '事件次数', 'event'),
  conversionRate: { ...offer('events', 'share', 'Conversion rate', '转化率', 'event'), needs: true },
  errors: offer('failures', 'count', 'Errors', '错误数', 'issue'),
  jsErrors: offer('failures', 'count', 'JavaScript errors', 'JS 错误数'),
  failedResources: offer('failures', 'count', 'Failed resources', '资源加载失败数'),
  whiteScreens: offer('failures', 'count', 'White screens', '白屏次数'),
  failedVisitors: offer('failures', 'count', 'Visitors with an error', '遇到错误的访客数', 'issue'),
  failedSessions: offer('failures', 'count', 'Sessions with an error', '遇到错误的会话数', 'issue'),
  failureRate: offer('failures', 'share', 'Share of sessions with an error', '出错会话占比', 'issue'),
  requests: offer('requests', 'count', 'Requests', '请求数', 'endpoint'),
  failedRequests: offer('requests', 'count', 'Failed requests', '失败请求数', 'endpoint'),
  requestFailureRate: offer('requests', 'share', 'Request failure rate', '请求失败率', 'endpoint'),
  'requestTime.p50': offer('requests', 'ms', 'Request time, median', '请求耗时中位数', 'endpoint'),
  'requestTime.p75': offer('requests', 'ms', 'Request time, p75', '请求耗时 P75', 'endpoint'),
  'requestTime.p95': offer('requests', 'ms', 'Request time, p95', '请求耗时 P95', 'endpoint'),
  'LCP.p75': offer('speed', 'ms', 'LCP, p75', 'LCP P75'),
  'INP.p75': offer('speed', 'ms', 'INP, p75', 'INP P75'),
  'CLS.p75': offer('speed', 'number', 'CLS, p75', 'CLS P75'),
  'FCP.p75': offer('speed', 'ms', 'FCP, p75', 'FCP P75'),
  'TTFB.p75': offer('speed', 'ms', 'TTFB, p75', 'TTFB P75'),
} satisfies Record<string, Offer>

/** Those of an event's field, which are asked for like `sum:amount`. */
export const FIELD_OFFERS = {
  sum: offer('events', 'number', 'Sum', '总和', 'event'),
  mean: offer('events', 'number', 'Mean', '平均值', 'event'),
  p50: offer('events', 'number', 'Median', '中位数', 'event'),
  p75: offer('events', 'number', '75th percentile', 'P75', 'event'),
  p95: offer('events', 'number', '95th percentile', 'P95', 'event'),
} satisfies Record<string, Offer>

export type PlainMeasure = keyof typeof OFFERS
export type FieldSummary = keyof typeof FIELD_OFFERS
export type AskedMeasure = PlainMeasure | `${FieldSummary}:${string}`

/** `sum:amount` is the summary `sum` of the field `amount`. A plain measure gives nothing. */
export function fieldOf(measure: AskedMeasure): { summary: FieldSummary; field: string } | undefined {
  const colon = measure.indexOf(':')
  return colon < 0 ? undefined : { summary: measure.slice(0, colon) as FieldSummary, field: measure.slice(colon + 1) }
}

export function offerOf(measure: AskedMeasure): Offer {
  const ofField = fieldOf(measure)
  return ofField ? FIELD_OFFERS[ofField.summary] : OFFERS[measure as PlainMeasure]
}

/** What is measured. The lists of records, people and replays take these too, and then show those behind the figure. */
export interface Subject extends Partial<Record<Narrowing, string>> {
  measure: AskedMeasure
}

export const GROUP_BY_MAX = 2

export type Breakdown = AnyDimension | 'event' | 'endpoint'

/** Only a measure of events has fields and an event's name to go by, and only one of requests has an endpoint. */
export function canBreakDown(measure: AskedMeasure, by: Breakdown): boolean {
  const { takes, needs } = offerOf(measure)
  if (by === 'endpoint') return takes === by
  return by === 'event' || isField(by) ? takes === 'event' && !needs : true
}

export const CHARTS = ['line', 'bars', 'table', 'number'] as const
export type Chart = (typeof CHARTS)[number]

/** A question as boards and alerts keep it. The period is theirs to give. */
export interface Question extends Subject {
  filters: Filter[]
  groupBy: Breakdown[]
  bots?: boolean
  chart?: Chart
  /** For a line. By default it suits the period. */
  interval?: BucketUnit
}

/** The chosen chart, or else one that suits the question. */
export function chartOf({ chart, groupBy }: Pick<Question, 'chart' | 'groupBy'>): Chart {
  return chart ?? CHARTS[groupBy.length] ?? 'table'
}

/** The groups that a line chart names. The theme has six colours, and the grey one is for "other". */
export const LINES_MAX = 5

/** The question as the parameters of the Explore screen's address. */
export function questionParams({ filters, groupBy, bots, ...rest }: Question): Record<string, string | undefined> {
  const json = (list: unknown[]): string | undefined => (list.length ? JSON.stringify(list) : undefined)
  return { ...rest, filters: json(filters), groupBy: json(groupBy), bots: bots ? '1' : undefined }
}

export const GROUPS_MAX = 500
/** The default for an answer over time. */
export const SERIES_DEFAULT = 50
export const BUCKETS_MAX = 1500
/** Groups times buckets. */
export const ANSWER_ROWS_MAX = 50_000

/** Each key of the row that gathers the groups beyond the limit. */
export const OTHER_KEY = '(other)'

export interface AnswerOptions {
  /** Without it, the answer has no times. */
  interval?: BucketUnit | 'auto'
  /** Also gives the period of the same length before this one. */
  compare?: boolean
  /** How many groups get rows of their own. */
  limit?: number
}

export interface AnswerRow {
  /** One for each breakdown. An empty one means that the value was not set. */
  keys: string[]
  /** The bucket's start. */
  time?: number
  /** Null for a rate, a mean or a percentile of nothing. */
  value: number | null
  /** The same group, and the same bucket counted from the start, in the period before. */
  previous?: number | null
  other?: true
}

export interface Answer {
  /** The largest group first and "other" last. Over time, each group has a row for every bucket, in order. */
  rows: AnswerRow[]
  unit?: BucketUnit
  /** The figure for the whole period, without breakdowns. People and rates do not add up from the rows. */
  total: number | null
  /** How many things `total` was worked out from: a rate's denominator, a percentile's samples, or the count itself. */
  samples: number
  previousTotal?: number | null
  previousSamples?: number
}

export interface TraitShares {
  by: AnyDimension
  value: string
  /** Of the sessions that were hit, from 0 to 1. */
  share: number
  /** Of the sessions that they were compared with. */
  baseline: number
}

export interface Trait extends TraitShares {
  /** A second value that narrows it, as iOS does WeChat. Its shares are of the sessions that have both. */
  and?: TraitShares
}

/** With fewer hit sessions than this, nothing is named. */
export const SESSIONS_TO_TELL = 5

export interface WhoIsHit {
  /** Strongest first. Empty when nothing stands out. */
  standsOut: Trait[]
  /** How many sessions were hit, and how many others they were compared with. */
  compared: { sessions: number; others: number }
}

/**
 * What the sessions of a stretch of time were compared with:
 * - `unharmed`: those that failed or were slow, against the others of that time;
 * - `rest`: those of that time, against those of the rest of the period;
 * - `missing`: the figure fell, so those of the rest of the period, against those of that time. Its traits went missing.
 */
export type Comparison = 'unharmed' | 'rest' | 'missing'

export type Spike = WhoIsHit & { against: Comparison }

export const PATH_DEPTH_MAX = 5
/** The commonest steps at each depth are named, and the rest are one "other". */
export const PATH_WIDTH = 7

export interface PathStep {
  kind: 'page' | 'event'
  value: string
}

export interface PathsParams extends PathStep {
  /** How many steps to follow in each direction. Default: 2 before and 3 after. */
  before?: number
  after?: number
  /** Custom events are steps too, beside pages. */
  events?: boolean
}

export interface PathNode {
  /** 0 for the chosen step, and below zero before it. */
  depth: number
  /** `entered` stands before a session's first step, and `left` after its last. */
  kind: PathStep['kind'] | 'other' | 'entered' | 'left'
  value: string
  sessions: number
}

export interface Paths {
  /** Each session that reached the step counts once, from the first time that it did. */
  sessions: number
  /** By depth, and the largest first. */
  nodes: PathNode[]
  /** `from` and `to` are places in `nodes`. */
  links: { from: number; to: number; sessions: number }[]
}

export interface FilterChoice {
  value: string
  /** For ranking only. */
  count: number
}

export interface ExploreReports {
  /** `groupBy` is a JSON array, or names with commas between. */
  explore: ReportShape<Answer, Subject & AnswerOptions & { groupBy?: Breakdown[] }>
  /** Who is behind the stretch from `spikeFrom` to `spikeTo` of the period. */
  spike: ReportShape<Spike, Subject & { spikeFrom: number; spikeTo: number }>
  paths: ReportShape<Paths, PathsParams>
  /**
   * The commonest values of every dimension, with a key for each tag and event field that has been seen.
   * With `by`, only that dimension's, and with `q` too, only those that contain it.
   */
  filterValues: ReportShape<Partial<Record<AnyDimension, FilterChoice[]>>, { by?: AnyDimension; q?: string }>
}
