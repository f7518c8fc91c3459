/** Timers and thresholds that the agent and the tracker share. Sizes are UTF-16 units of JSON. */
import { DAY_MS, MINUTE_MS } from './limits.js'

/** From the last view. Safari may delete it after seven days without input on the site. */
export const VISITOR_KEEP_MS = 360 * DAY_MS
export const USER_KEEP_MS = 30 * DAY_MS
/** A session ends after this long without a page view or input. */
export const SESSION_IDLE_MS = 20 * MINUTE_MS
/** Input renews the stored session at most this often. */
export const SESSION_TOUCH_MS = 1000
export const PAUSE_MS = 10 * MINUTE_MS
/** Reports of one view within this time are merged, which also lets the page set its title. */
export const VIEW_MERGE_MS = 1000
/** A click waits this long to see whether it leads to a private route. */
export const CLICK_HOLD_MS = 2000
export const CLICK_TEXT_MAX = 100
export const VALUE_MAX_DEPTH = 5
export const VALUE_TEXT_MAX = 1000

/**
 * What each client keeps in a browser, and what they share. Withdrawing consent deletes by these names.
 * docs/privacy.md must list each.
 */
export const STORED_NAMES = {
  monitor: ['monitor', 'monitorConfig', 'replay', 'tab', 'draw', 'viewed'],
  tracker: ['tracker', 'trackerConfig'],
  shared: ['visitor', 'session', 'user', 'signedOut'],
} as const

/** With `cookieDomain`, these are cookies, so that every subdomain has the same visit and the same sampling draw. */
export const COOKIE_NAMES: readonly StoredName[] = [...STORED_NAMES.shared, 'draw', 'viewed']

export type StoredName = (typeof STORED_NAMES)[keyof typeof STORED_NAMES][number]
export type ClientName = 'monitor' | 'tracker'

export const TICK_MS = 200
/** A queue longer than this is sent on the next tick. */
export const FLUSH_ABOVE = 20
export const QUEUE_MAX_SIZE = 250_000
export const QUEUE_MAX_RECORDS = 2000
export const QUEUE_SAVE_MS = 1000
export const QUEUE_KEEP_MS = 7 * DAY_MS
/** Browsers allow a page 64 KiB of beacons in flight. All our queues share this much, and the rest is the page's. */
export const BEACON_ALLOWANCE_BYTES = 49_152
/** Nothing tells when a beacon has arrived, so it counts as in flight for this long. */
export const BEACON_FLIGHT_MS = 5000
export const RETRY_FIRST_MS = 2000
export const RETRY_MAX_MS = MINUTE_MS
export const RETRY_AFTER_MAX_MS = 60 * MINUTE_MS
export const UPLOAD_TIMEOUT_MS = 30_000
/** Calls and errors that are kept for a client whose script has not arrived, or whose page is being prerendered. */
export const EARLY_CALLS_MAX = 100
/** How often a hidden frame looks whether it has been shown. */
export const HIDDEN_FRAME_CHECK_MS = 1000

/** With `=TOKEN` in a page's address, this opens the heat-map overlay, and nothing is collected. */
export const OVERLAY_MARKER = 'watchpost_overlay'
