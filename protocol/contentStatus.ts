/** What the website's editors are told about their files, by `check-content` and on the Status screen. */
import type { Wording } from './content.js'

/** The reply lists no more than this of each kind, however many there are. */
export const CONTENT_LISTED_MAX = 500

export interface ContentPlace {
  /** Relative to the content folder. */
  file: string
  line?: number
  /** Like `blocks[2].title.en`. Items are counted from 1. */
  field?: string
}

export interface ContentProblem extends ContentPlace {
  /** What is wrong, and how to mend it. It reads on from the field's name. */
  message: Wording
  /** What visitors see meanwhile. */
  cost: Wording
  /** False for a note on something that may be as the editor meant it. */
  isMistake: boolean
}

export interface ScheduledItem extends ContentPlace {
  /** The day on which it appears. */
  date: string
  title?: Wording
}

export interface ContentStatus {
  mistakeCount: number
  noteCount: number
  /** Mistakes first. */
  problems: ContentProblem[]
  scheduledCount: number
  /** Latest first, since a mistyped year is far off. */
  scheduled: ScheduledItem[]
  /** The zone in which a scheduled day begins. */
  timeZone: string
}
