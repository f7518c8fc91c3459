import type { ClientRecord } from '../protocol/records.js'
import { attempt } from './guard.js'
import type { Platform } from './platform.js'

/** Who is signed in. Numbers are sent as text. */
export interface UserInput {
  userId?: string | number | null
  nickname?: string | null
  userType?: string | number | null
  userLabel?: string | null
  remark?: string | null
}

export interface ClientOptions {
  /** The project id, like `monitor7`. */
  project: string
  /** The collector's address, like `https://watchpost.example.com`. By default, the page's own origin. */
  collector?: string
  /** Your release, like `2.4.1`. */
  version?: string
  /** Like `production`. */
  env?: string
  user?: UserInput | null
  /** Fragments of page and request addresses on which nothing is collected. Each matches up to the end of a word. */
  privateRoutes?: string[]
  /** Private routes of a stronger kind: someone who enters one looks as if they had closed the tab, for good. */
  sealedRoutes?: string[]
  /** Collects, stores and sends nothing until `setConsent(true)`. */
  waitForConsent?: boolean
  /** Sees each record before it is queued. Edit it in place, return another, or return `false` or `null` to drop it. */
  beforeSend?(record: ClientRecord): ClientRecord | boolean | null | void
  /** Replaces the clock, storage and network. See the testing entry. */
  platform?: Platform
}

/** Options as a running client sees them. */
export type Resolved<Options extends ClientOptions> = Options & { collector: string; platform: Platform }

/** The record after the page's `beforeSend`, unless that drops it. A hook that throws drops nothing. */
export function afterHook({ beforeSend }: ClientOptions, record: ClientRecord): ClientRecord | undefined {
  if (!beforeSend) return record
  const verdict = attempt(() => beforeSend(record))
  if (verdict === false || verdict === null) return
  // An edit that cannot be sent, such as a cycle, throws here rather than in the queue.
  return JSON.parse(JSON.stringify((verdict as ClientRecord)?.id ? verdict : record))
}
