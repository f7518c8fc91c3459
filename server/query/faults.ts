import { HOUR_MS } from '../../protocol/limits.js'

/** The project's records from an hour before the range to an hour after, for the rest of a page view at its edge. */
export const NEAR_RANGE = `project = {project:String}
  AND time >= {from:Int64} - ${HOUR_MS} AND time < {to:Int64} + ${HOUR_MS}`

const RECOVERED_VIEWS = `SELECT view_hash FROM records WHERE ${NEAR_RANGE} AND type = 'WHITE_SCREEN' AND name = 'recovered'`

/** A page that drew after its alarm was slow, not blank. */
export const STAYED_BLANK = `(type = 'WHITE_SCREEN' AND name = 'blank' AND view_hash NOT IN (${RECOVERED_VIEWS}))`

/** Spelt out by `name` rather than `failed`, so that the sort key skips the calls that succeeded. */
export const IS_FAILED_REQUEST = `(type = 'HTTP_LOG' AND name IN ('error', 'network', 'timeout'))`

export const IS_FAULT = `(type IN ('JS_ERROR', 'RESOURCE_LOAD') OR ${IS_FAILED_REQUEST} OR ${STAYED_BLANK})`
