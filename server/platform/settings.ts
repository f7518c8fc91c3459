import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { Role } from '../../protocol/access.js'
import type { PlaceProxy } from '../../protocol/places.js'

/** The package's folder, from `server/` in a checkout and from `dist/server/` once built. */
export const PACKAGE_ROOT = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../..' : '../../..', import.meta.url),
)

export const PACKAGE = JSON.parse(readFileSync(`${PACKAGE_ROOT}package.json`, 'utf8')) as {
  version: string
  description: string
}

/** As `rateLimit`, this sets no figure: each project's follows from how often its settings make the clients call. */
export const BY_CLIENTS_PACE = Infinity

export interface SsoSettings {
  issuer: string
  clientId: string
  clientSecret: string
  /** In lower-case ASCII. Absent, no address is needed. */
  domains?: string[]
  /** Counts an address as verified when the provider says neither. */
  trustEmail: boolean
  groups?: string[]
  groupsClaim: string
  /** Besides those that are always asked for. */
  scopes: string[]
  /** What a new account is given. Nobody gets to read misconduct reports just by signing on. */
  role: Exclude<Role, 'compliance'>
  projects?: string[]
  /** For the sign-in button. */
  name?: string
}

export interface Settings {
  /** A bearer token with full access. */
  apiToken?: string
  /** Another token with full access, left in the data folder for commands run on the same machine. */
  localToken?: string
  /** Creates the account `admin` if there is none of that name. */
  adminPassword?: string
  sso?: SsoSettings
  /** Uploads a minute from one address to one project. 0 lifts every rate limit but the one on failed sign-ins. */
  rateLimit: number
  /** Addresses and ranges of the proxies whose forwarding headers are believed. */
  trustProxy: string[]
  /** An `.mmdb` file to look addresses up in, in place of the bundled one. */
  locationFile?: string
  /** Whose location headers a trusted proxy passes on. */
  locationHeaders?: PlaceProxy
  /** Where people reach this server, for links in messages. With a path, everything is served under that too. */
  publicUrl?: string
  site: boolean
  contentFolder: string
  /** Bytes on disk above which the oldest days are dropped. */
  maxDiskBytes?: number
  /** Off in the short-lived server behind a command, which should send no alert and delete nothing. */
  backgroundWork: boolean
  /** The least time between small group commits. Ten small inserts a second cost a quarter of a core. */
  commitSpacingMs: number
  /** Bodies waiting to be read, or records waiting for the store as JSON text, above which the busiest projects get 503. */
  maxWaitingBytes: number
  /** Bodies still being read, above which the busiest projects' large uploads get 503. */
  maxArrivingBytes: number
}

export const DEFAULT_SETTINGS: Settings = {
  rateLimit: BY_CLIENTS_PACE,
  trustProxy: [],
  site: true,
  backgroundWork: true,
  contentFolder: `${PACKAGE_ROOT}site/content`,
  commitSpacingMs: 250,
  maxArrivingBytes: 128 * 2 ** 20,
  maxWaitingBytes: 32 * 2 ** 20,
}
