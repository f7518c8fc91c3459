/** What passes between the server and its source-map thread. */
import type { OriginalPlace } from '../../../protocol/sourcemaps.js'

export interface Position {
  line: number
  column: number
  /** The name at fault, where the column is only near it. */
  word?: string
}

/** How many characters of the script come before a function. Browsers give no line for a slow one. */
export interface Offset {
  offset: number
}

export interface Inspection {
  debugId?: string
  hasSources: boolean
  gzipped: Uint8Array
}

export interface Traced extends Omit<OriginalPlace, 'file'> {
  source: string
  /** The map lists the source as third-party code. */
  ignored: boolean
  /** A hash of the source's text. */
  revision?: string
}

/** Without `gzipped`, a trace gives nothing unless the thread still holds that map. */
export type Job = { inspect: Uint8Array } | { key: string; positions: (Position | Offset)[]; gzipped?: Uint8Array }
