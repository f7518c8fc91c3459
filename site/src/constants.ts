export const LANGUAGE_KEY = '_lang'
/** In session storage: how far down the tab's latest history entries were read. */
export const PLACES_KEY = '_places'
export const PLACES_KEPT = 100
export const CHUNK_TIMEOUT_MS = 120_000
export const CAROUSEL_INTERVAL_MS = 5000
export const NAV_HOVER_MS = 200

export const DRAG_THRESHOLD_PX = 200
export const DRAG_THROTTLE_MS = 1000
/** How far one drag or arrow click moves a list, unless the list is narrower. */
export const SCROLL_STEP_PX = 1200
export const SCROLL_FRAMES = 40
export const SCROLL_END_TOLERANCE_PX = 5

export const HIDE_HEADER_AFTER_PX = 200
/** Room left above a scroll target when there is no header to measure. */
export const SCROLL_OFFSET_PX = 60
