/** Remote debug of one person's device. */
import { DAY_MS, SECOND_MS } from './limits.js'
import type { PersonKey } from './people.js'
import { REDACTED } from './redact.js'
import { isSecretName, type SecretFinder } from './secrets.js'
import type { Switches } from './wire.js'

export const DEBUG_UPLOAD_MS = 20 * SECOND_MS
/** A longer console argument, storage value or cookie is skipped. */
export const DEBUG_VALUE_MAX = 1000
export const DEBUG_VALUE_SKIPPED = '[skipped: too long]'
/** Entries taken from each of the two storages and from the cookies. */
export const DEBUG_ENTRIES_MAX = 200
export const CONSOLE_LINES_PER_SECOND = 50

/** Stands for the console lines or stored entries that were over their limit. */
export function skippedMore(count: number): string {
  return `[skipped: ${count} more]`
}
export const SKIPPED_MORE = /^\[skipped: (\d+) more\]$/

/** How long a session waits for the device, and how long what it saw is kept after its end. */
export const DEBUG_WAIT_MS = DAY_MS
export const DEBUG_KEEP_MS = DAY_MS
/** Counted from the device's first report. */
export const DEBUG_DEFAULT_MINUTES = 30
export const DEBUG_MAX_MINUTES = 240

/** The body of upDLog. The first two texts are JSON objects, the third a cookie string, and all three base64. */
export interface DebugUpload {
  wp: number
  webMonitorId: string
  userId?: string
  customerKey: string
  localInfo: string
  sessionInfo: string
  cookieInfo: string
}

export interface DebugReply extends Switches {
  /** Wipe local storage. */
  clear?: 1
}

export interface DebugSession {
  person: PersonKey
  startedBy: string
  startedAt: number
  minutes: number
  connectedAt?: number
  expiresAt: number
  consolePanel: boolean
  /** `startedAt` is the device's first report after the request. */
  recording?: { videoId: string; createdAt: number; startedAt?: number }
  clear?: { requestedAt: number; deliveredAt?: number }
  /** Who has looked at the device's state. */
  viewers: string[]
}

export type StoredValues = [name: string, value: string][]

export interface DeviceState {
  customerKey: string
  /** Like `Safari · iOS 18.1`. */
  device: string
  time: number
  local: StoredValues
  session: StoredValues
  cookies: StoredValues
}

/** `GET /projects/:id/debug`. `now` is the server's time. */
export interface DebugStatus {
  session: DebugSession | null
  devices: DeviceState[]
  now: number
}

/** Applied in the page, and again at the collector. Let `secrets` learn from every storage first. */
export function maskStored(values: StoredValues, secrets: SecretFinder): StoredValues {
  const shown = values.slice(0, DEBUG_ENTRIES_MAX).map(([name, value]): StoredValues[number] => {
    const shownName = secrets.mask(name.slice(0, DEBUG_VALUE_MAX))
    if (isSecretName(name)) return [shownName, REDACTED]
    return [shownName, value.length > DEBUG_VALUE_MAX ? DEBUG_VALUE_SKIPPED : secrets.mask(value)]
  })
  const rest = values.slice(DEBUG_ENTRIES_MAX)
  if (!rest.length) return shown
  // The collector keeps the page's own count.
  return [...shown, ['…', rest.length === 1 && SKIPPED_MORE.test(rest[0]![1]) ? rest[0]![1] : skippedMore(rest.length)]]
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export function parseCookies(text: string): StoredValues {
  return text
    .split(';')
    .map((pair) => /^(?:([^=]*)=)?(.*)$/s.exec(pair.trim())!)
    .filter(([pair]) => pair)
    .map(([, name = '', value = '']) => [name, decoded(value)])
}
