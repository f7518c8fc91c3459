/** Session replay: the recorder's timers and budgets, its marks in a recording, and the API's shapes. */
import { MINUTE_MS, SECOND_MS } from './limits.js'
import type { DeviceType, StoredRecord } from './records.js'

export const RECORDING_DELAY_MS = 10 * SECOND_MS
export const RECORDING_LENGTH_MS = 10 * MINUTE_MS
/** Mode `onError` keeps at least this much, and goes on sending for `AFTER_FAILURE_MS`. */
export const BUFFER_MS = 30 * SECOND_MS
export const AFTER_FAILURE_MS = MINUTE_MS
/** Recording pauses after this long without input. */
export const IDLE_PAUSE_MS = MINUTE_MS

/** The recorder may use this share of the main thread, and this much of it at a stretch. */
export const TIME_SHARE = 0.05
export const TIME_BURST_MS = 250
/** Sizes are UTF-16 units of JSON, before compression. */
export const SIZE_PER_SECOND = 100_000
export const SIZE_BURST = 3_000_000
/** A change that touches more elements than this is not followed: a new snapshot is cheaper. */
export const CHANGE_MAX_ELEMENTS = 3000
/** A page with more elements than this is not recorded, since one snapshot would freeze it. */
export const PAGE_MAX_ELEMENTS = 30_000
export const BACK_OFF_FIRST_MS = SECOND_MS
export const BACK_OFF_MAX_MS = 30 * SECOND_MS
/** A shorter wait is followed by another, without a snapshot, if the page is still being redrawn in its last second. */
export const SNAPSHOT_ANYWAY_MS = 8 * SECOND_MS
/** After this long within budget, the next back-off is the first again. */
export const CALM_MS = 10 * SECOND_MS
/** What the rolling buffer may hold of JSON, and the upload queue of compressed chunks. */
export const BUFFER_MAX_SIZE = 10_000_000
export const CHUNK_QUEUE_MAX_SIZE = 4_000_000
/** Events are joined into chunks up to this size. */
export const CHUNK_SIZE = 500_000
/** Time for the next page to replace a private one, before recording goes on. */
export const AFTER_PRIVATE_MS = SECOND_MS

/** Opts a canvas in to being recorded, as a picture this often. */
export const CANVAS_ATTRIBUTE = 'data-wp-canvas'
export const CANVAS_PERIOD_MS = 2 * SECOND_MS
/** Names, on an element of a recording, a state that only the browser holds. `front` is the topmost of several dialogs. */
export const HELD_ATTRIBUTE = 'data-wp-held'
export type HeldState = 'popover' | 'front' | 'fullscreen' | 'mixed'
/** Such state is read this soon after an event, and this often without one. Reading may take this share of the time. */
export const HELD_STATE_DELAY_MS = 100
export const HELD_STATE_PERIOD_MS = 2 * SECOND_MS
export const HELD_STATE_TIME_SHARE = 0.01
/** html2canvas draws from a copy of the page in a frame of this class. */
export const SCREENSHOT_FRAME_CLASS = 'html2canvas-container'
export const SCREENSHOT_SCALE = 0.3

/** A chunk that unzips to more is treated as lost. A replay is cut short at `REPLAY_MAX_BYTES`. */
export const CHUNK_MAX_BYTES = 32 * 2 ** 20
export const REPLAY_MAX_BYTES = 64 * 2 ** 20
export const REPLAYS_PAGE_MAX = 500

/** rrweb's event types. */
export const FULL_SNAPSHOT = 2
export const INCREMENTAL = 3
export const META = 4
export const CUSTOM = 5

export interface ReplayEvent<Data = unknown> {
  type: number
  timestamp: number
  data: Data
}

/** `away` covers idleness, a page load and a private route alike, so that a replay does not tell which. */
export type GapReason = 'away' | 'budget' | 'lost' | 'no-failure'

/** The tag of a custom event after which nothing is known until the next snapshot. */
export const GAP_TAG = 'watchpost:gap'
/** The tag of a custom event that extends the recording of a still page to a failure or console line. */
export const MARK_TAG = 'watchpost:mark'

export function gapEvent(reason: GapReason, timestamp: number): ReplayEvent {
  return { type: CUSTOM, timestamp, data: { tag: GAP_TAG, payload: { reason } } }
}

export function gapReasonOf({ type, data }: ReplayEvent): GapReason | undefined {
  const { tag, payload } = data as { tag?: string; payload?: { reason?: GapReason } }
  return type === CUSTOM && tag === GAP_TAG ? (payload?.reason ?? 'lost') : undefined
}

/** One tab's recording within one session, across its page loads. */
export interface Replay {
  id: string
  startTime: number
  endTime: number
  sessionId: string
  customerKey: string
  userId: string
  nickname: string
  /** The first page. */
  pagePath: string
  views: number
  /** In the recorded page views. */
  failures: number
  browserName: string
  system: string
  platform: DeviceType
}

/** `GET /projects/:id/replays/:replayId`: with what happened in its page views, oldest first. */
export interface ReplayDetail extends Replay {
  records: StoredRecord[]
}

export interface ReplayEvents {
  events: ReplayEvent[]
  truncated: boolean
}

export type NoReplayReason = 'off' | 'no-failure' | 'not-recorded' | 'no-snapshot' | 'before' | 'after' | 'paused'

/** `GET /projects/:id/replay-moment`. With a reason, `replay` is the session's nearest, if it has any. */
export interface ReplayMoment {
  replay?: Pick<Replay, 'id' | 'startTime' | 'endTime'>
  reason?: NoReplayReason
}
