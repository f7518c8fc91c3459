/** The tracker's timers and thresholds. */

export const TRACKER_FLUSH_MS = 8000
export const TRACKER_FIRST_VIEW_MS = 3000
export const HEARTBEAT_SECONDS = 15
export const HEARTBEAT_CHOICES: readonly number[] = [5, 15, 30, 60]

/** A click on the same element within this time of a recorded one is dropped. */
export const CLICK_DEBOUNCE_MS = 500
export const RAGE_CLICKS = 3
export const RAGE_GAP_MS = 500
/** A button that has changed nothing by then is dead. */
export const DEAD_CLICK_MS = 1000

export const MOUSE_STAY_MIN_MS = 150
export const MOUSE_STAY_MAX_MS = 2000
export const SCROLL_MEASURE_MS = 200
export const EXPOSURE_SCAN_MS = 1000
