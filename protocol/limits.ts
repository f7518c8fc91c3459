/** What the collector accepts, and the caps on fields that both ends apply. Lengths are in UTF-16 units. */

export const SECOND_MS = 1000
export const MINUTE_MS = 60_000
export const HOUR_MS = 3_600_000
export const DAY_MS = 86_400_000

export const ERROR_MESSAGE_MAX = 999
export const ERROR_STACK_MAX = 2999
export const SHORT_MESSAGE_MAX = 80
export const URL_MAX = 2000
export const ID_MAX = 100
/** Names, titles, class names and other one-line text. */
export const LABEL_MAX = 200
/** HTTP bodies and console lines as stored. The agent's own body limit is usually far lower. */
export const TEXT_MAX = 10_000
/** A picture or a replay chunk, as base64. */
export const BLOB_MAX = 3_000_000
/** The free-form `fields` of an event and `context` of an error, as JSON. */
export const FIELDS_JSON_MAX = 8000
/** Tags on one record. A value is cut at `LABEL_MAX`. */
export const TAGS_MAX = 20
export const TAG_NAME_MAX = 40
/** The inner errors of an `AggregateError` that are kept, and the stack of each. */
export const INNER_ERRORS_MAX = 10
export const INNER_STACK_MAX = 800
/** The breadcrumbs that one error carries. The latest are kept. */
export const ERROR_BREADCRUMBS_MAX = 50

export const UPLOAD_MAX_BYTES = 4_194_304
export const UPLOAD_MAX_UNZIPPED_BYTES = 8_388_608
export const UPLOAD_MAX_DEPTH = 16
export const UPLOAD_MAX_ENTRIES = 5000
/** The default rate limit lets this many tabs in constant use share one address, as an office's do. */
export const TABS_PER_ADDRESS = 500

/** A device clock up to this far behind ours is believed, since the gap may be only the time in transit. */
export const CLOCK_BEHIND_MAX_MS = 60_000
export const CLOCK_AHEAD_MAX_MS = 2000
export const RECORD_MAX_AGE_MS = 5_184_000_000
/** How long a client keeps a signature. The collector honours it for twice as long. */
export const SIGNATURE_KEEP_MS = 86_400_000

export const RECORDS_PAGE_MAX = 1000
/** Of the records' own fields and pictures. It holds two of the largest, which a timeline needs in order to move on. */
export const RECORDS_PAGE_MAX_BYTES = 8_388_608

/** How far on each side of a record its trace is looked for. It allows for a slow request, and for work after the reply. */
export const TRACE_MARGIN_MS = 900_000
