/** Filters that every report takes. Each is an exact match; `page` is a folded `pagePath`. */
export const FILTER_NAMES = ['version', 'env', 'browser', 'system', 'platform', 'page'] as const

export type FilterName = (typeof FILTER_NAMES)[number]

/** The query of `GET /projects/:id/reports/:name`, beside the report's own parameters. */
export interface ScopeQuery extends Partial<Record<FilterName, string>> {
  /** Epoch ms, inclusive. Default: 24 hours before `to`. */
  from?: number
  /** Epoch ms, exclusive. Default: now. */
  to?: number
  /** An IANA zone, in which every bucket is cut. Default: UTC. */
  tz?: string
  /** Bots are left out unless this is set. */
  bots?: boolean
}

export type BucketUnit = 'minute' | 'fiveMinutes' | 'hour' | 'day'

/** One point for each bucket of the range, empty ones included. `time` is the bucket's start. */
export interface Series<Point> {
  unit: BucketUnit
  points: (Point & { time: number })[]
}

/** An area's reports are an interface from report name to this, shared by server and dashboard. */
export interface ReportShape<Result, Params = object> {
  params: Params
  result: Result
}
