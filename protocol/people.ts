/** Finding one person, their timeline, and erasure. */
import type { Step } from './incidents.js'
import type { DeviceType } from './records.js'

/** A signed-in user by id, or one browser by its visitor key. */
export type PersonKey = { user: string; visitor?: undefined } | { visitor: string; user?: undefined }

/** A user id seen with more visitor keys than this is a placeholder, whatever it spells. */
export const USER_MAX_VISITORS = 50
export const PEOPLE_PAGE = 50
/** A timeline gives up to this many records on each side of its moment. */
export const TIMELINE_SIDE = 150

/** Ids that pages send for everybody who is not signed in, in lower case. */
// prettier-ignore
export const PLACEHOLDER_IDS = [
  '', '0', '-', '-1', 'null', 'undefined', 'nan', 'none', 'unknown', 'guest', 'anonymous', 'visitor', 'userid',
  '游客', '匿名',
]

export function isPlaceholderId(userId: string): boolean {
  return PLACEHOLDER_IDS.includes(userId.toLowerCase())
}

export interface Person {
  key: PersonKey
  nickname: string
  firstSeen: number
  lastSeen: number
  sessions: number
  failures: number
  /** As last seen. */
  browserName: string
  os: string
  platform: DeviceType
}

export interface FoundPerson extends Person {
  /** The search named them in full. */
  exact: boolean
  /** With `timeOfDay`: that time on the latest day on which they were active around it. */
  at?: number
}

export const TIMELINE_VIEWS = ['steps', 'failures', 'all'] as const

export type TimelineView = (typeof TIMELINE_VIEWS)[number]

export interface Timeline {
  /** Null when nothing is stored about them. */
  person: Person | null
  /** Oldest first. */
  records: Step[]
  hasEarlier: boolean
  hasLater: boolean
}

/** The body of `POST /projects/:id/erasures`. With `dryRun`, it only counts. */
export type ErasureRequest = (PersonKey | { session: string } | { page: string; from: number; to: number }) & {
  dryRun?: boolean
}

export interface ErasureResult {
  records: number
  replays: number
  screenshots: number
}
