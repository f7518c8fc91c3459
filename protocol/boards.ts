/** Boards, their links and their digests, under `/api/v1/projects/:id/boards`. */
import type { AlertTarget, Delivery } from './alerts.js'
import type { Issue } from './issues.js'
import type { RangePreset } from './ranges.js'
import type { FunnelStepCount } from './reports/analytics.js'
import type { Filter } from './reports/dimensions.js'
import type { Answer, Question } from './reports/explore.js'

export const BOARDS_MAX = 100
export const TILES_MAX = 30
export const DIGESTS_MAX = 10

export const TILE_WIDTHS = ['half', 'full'] as const

export interface TileLook {
  /** Without one, the tile is named after what it shows, in the reader's language. */
  title?: string
  width: (typeof TILE_WIDTHS)[number]
}

export type TileSubject = { question: Question } | { funnelId: string; filters: Filter[] }
export type Tile = TileSubject & TileLook & { id: string }

export interface Board {
  id: string
  name: string
  createdAt: number
  createdBy: string
  tiles: Tile[]
}

/** An entry of `GET /boards`. */
export interface ListedBoard extends Board {
  /** It has a read-only link. Only admins can read the link, but whoever pins to the board needs to know. */
  shared?: true
}

/** Where a tile goes, by the id of another. */
export type TileMove = { before: string } | { after: string }

export interface StepTotal extends FunnelStepCount {
  /** Its visitors in the period before. */
  previous: number
}

export interface AnswerResult {
  kind: 'answer'
  answer: Answer
  /** The display name of the question's event, if it has one. */
  eventName?: string
  /** What names the question's issue. A link never gives it. */
  issue?: Pick<Issue, 'kind' | 'title' | 'noise' | 'about'>
}

export interface FunnelResult {
  kind: 'funnel'
  name: string
  steps: StepTotal[]
}

export interface NoResult {
  kind: 'none'
  why: 'funnelDeleted' | 'issueGone' | 'failed'
}

export type TileResult = AnswerResult | FunnelResult | NoResult

/** All that a link's reader is shown of time. */
export interface LinkSettings {
  range: RangePreset
  tz: string
}

export interface BoardLink extends LinkSettings {
  token: string
  url: string
  createdAt: number
  createdBy: string
}

/** Followed by the token: the page is under `/admin`, and its figures under `/api/v1`. */
export const SHARED_PATH = '/shared'

/** A tile without its ids. */
export interface SharedTile extends TileLook {
  question?: Omit<Question, 'issue'>
  /** The question is about one issue, which is not named. */
  ofIssue?: true
  /** A funnel's. */
  filters?: Filter[]
  result: TileResult
}

export interface SharedBoard extends LinkSettings {
  name: string
  /** When the oldest of its figures was worked out. */
  asOf: number
  tiles: SharedTile[]
}

export const DIGEST_PERIODS = ['day', 'week'] as const

export interface Schedule {
  every: (typeof DIGEST_PERIODS)[number]
  /** From 1 for Monday to 7 for Sunday. Only a weekly digest goes by it. */
  weekday: number
  hour: number
  tz: string
}

export interface DigestInput extends Schedule {
  targetIds: string[]
}

export interface Digest extends DigestInput {
  id: string
  nextAt: number
  /** What became of the latest that was due. */
  last?: { time: number; deliveries: Delivery[] }
}

/** `GET .../digests`. */
export interface BoardDigests {
  digests: Digest[]
  /** Those that the project has. */
  targets: AlertTarget[]
}
