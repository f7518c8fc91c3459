import type { ClientRecord } from '../protocol/records.js'
import type { TagsInput } from './context.js'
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
  /** Like `{ plan: 'pro' }`. The same as calling `setTags`. */
  tags?: TagsInput
  /** Like `example.com`. Its subdomains then share visitor, session and user. Without it no cookie is set. */
  cookieDomain?: string
  /** Any text. It keeps apart what pages of one origin store, when they use one project id at different collectors. */
  storageScope?: string
  /** Writes the clients' own faults, and what they had to drop, to the console. */
  debug?: boolean
  /** Fragments of page and request addresses on which nothing is collected. Each matches up to the end of a word. */
  privateRoutes?: string[]
  /**
   * Private routes of a stronger kind: someone who enters one looks as if they had closed the tab, for good.
   * They cannot be a project setting, since a page would have to ask the collector first.
   */
  sealedRoutes?: string[]
  /** Collects, stores and sends nothing until `setConsent(true)`. */
  waitForConsent?: boolean
  /** Sees each record before it is queued. Edit it in place, return another, or return `false` or `null` to drop it. */
  beforeSend?(record: ClientRecord): ClientRecord | boolean | null | void
  /** Replaces the clock, storage and network. See the testing entry. */
  platform?: Platform
}

/** The default exports of lazy bundles that an entry has linked in, by name. */
export type Linked = Record<string, ((host: never) => unknown) | undefined>

/** Options as a running client sees them. */
export type Resolved<Options extends ClientOptions> = Options & {
  collector: string
  platform: Platform
  /** An older copy of the clients has none. */
  linked?: Linked
}
