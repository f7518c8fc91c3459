/** The agent's timers, thresholds and markers. */
import { MINUTE_MS } from './limits.js'

export const AGENT_FIRST_VIEW_MS = 1000
/** A vital that has changed is sent this much later, or when the page is hidden. */
export const VITALS_REPORT_MS = 5000
/** How many of a document's latest views can still be given a vital. */
export const VITALS_VIEWS_KEPT = 50
export const RECORDING_FLUSH_TICKS = 5
/** Smaller uploads are not worth compressing. */
export const GZIP_ABOVE = 2000

/** A visible page that has heard nothing for this long asks for its switches. */
export const SWITCH_POLL_MS = 30_000
export const ANONYMOUS_SWITCH_POLL_MS = 5 * MINUTE_MS

export const BODY_TOO_LONG = '[too long]'
export const BODY_EMPTY = '[no content]'
/** A longer reply is not judged by the project's `apiResult` rule, nor searched for GraphQL errors. */
export const JUDGED_BODY_MAX = 65_536
/** A response that has not ended by then is logged without its body. */
export const BODY_WAIT_MS = 1000
/** On a first visit, a reply waits this long for the project's settings, by which it is judged. */
export const SETTINGS_WAIT_MS = 5000

/** A failed file that is seen by its timing entry waits this long, in case its element reports it. */
export const RESOURCE_EVENT_WAIT_MS = 2000
/** In Firefox, a file that got no answer is no failure if the page is gone within this time. */
export const LEAVING_WAIT_MS = 2000

export const ERROR_UNPARSEABLE = '[unparseable error]'
export const ERROR_CAUSES_MAX = 4
export const BREADCRUMBS_PER_MINUTE = 100

/** Repeats of a failure within this time become one record with a count. */
export const STORM_WINDOW_MS = 5000
/** Past this many different failures in a window, those that differ only in numbers are folded too. */
export const STORM_DISTINCT_MAX = 100
/** Past this many, the rest are folded by record type. */
export const STORM_KINDS_MAX = 200

export const WHITE_SCREEN_CHECK_MS = 3000
export const WHITE_SCREEN_STREAK = 2
export const WHITE_SCREEN_LIKELY_MAX = 20
export const WHITE_SCREEN_SUSPECTED_MAX = 50
export const WHITE_SCREEN_CHECKED_MAX = 100
/** A full-screen layer with more text than this is content, not a loader. */
export const COVER_TEXT_MAX = 30
/** A header, menu or footer that takes up less of the viewport than this is the frame of a page, not its content. */
export const FRAME_MAX_SHARE = 1 / 3
/** The description of a white screen's picture is this and the level. The two records share a page key. */
export const WHITE_SCREEN_PICTURE = 'White screen: '
