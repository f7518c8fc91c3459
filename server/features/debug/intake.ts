import {
  DEBUG_ENTRIES_MAX,
  DEBUG_VALUE_MAX,
  maskStored,
  parseCookies,
  type DebugReply,
  type StoredValues,
} from '../../../protocol/debug.js'
import { MINUTE_MS } from '../../../protocol/limits.js'
import { createSecretFinder } from '../../../protocol/secrets.js'
import type { Clock } from '../../platform/clock.js'
import { isObject } from '../../platform/http/json.js'
import { deviceOf } from '../../records/device.js'
import type { Sender } from '../../ingest/hooks.js'
import { Refusal } from '../../ingest/refusal.js'
import { nameOf } from '../people/identity.js'
import { switchesOf, type DebugSessions } from './sessions.js'

/** Browsers kept for one person. Reports from further ones are answered, and not stored. */
const DEVICES_MAX = 10

export interface DebugReport {
  sender: Sender
  userAgent: string
  /** The three texts of upDLog, still in base64. */
  body: { localInfo?: unknown; sessionInfo?: unknown; cookieInfo?: unknown }
}

const decode = (field: unknown): string => (typeof field === 'string' ? Buffer.from(field, 'base64').toString() : '')

function storageOf(body: DebugReport['body'], field: 'localInfo' | 'sessionInfo'): StoredValues {
  try {
    const parsed: unknown = JSON.parse(decode(body[field]) || '{}')
    if (isObject(parsed)) {
      return Object.entries(parsed).map(([name, value]) => [
        name,
        typeof value === 'string' ? value : JSON.stringify(value),
      ])
    }
  } catch {
    // Refused below, like JSON of the wrong shape.
  }
  throw new Refusal(400, 'malformed', `${field} must be base64 of a JSON object.`)
}

/** Takes one upDLog from an admitted sender, in whichever dialect. Outside a debug session nothing is stored. */
export async function acceptDebugReport(
  { sessions, clock }: { sessions: DebugSessions; clock: Clock },
  { sender, userAgent, body }: DebugReport,
): Promise<DebugReply> {
  const active = await sessions.activeFor(sender)
  if (!active || !sender.project.settings.enabled) return {}
  const now = clock.now()
  const project = sender.project.id
  const name = nameOf(active.person)
  const { browserName, os } = deviceOf(userAgent)
  const [local, inTab] = [storageOf(body, 'localInfo'), storageOf(body, 'sessionInfo')]
  const cookies = parseCookies(decode(body.cookieInfo))
  const secrets = createSecretFinder()
  for (const values of [local, inTab, cookies]) {
    for (const [key, value] of values.slice(0, DEBUG_ENTRIES_MAX))
      if (value.length <= DEBUG_VALUE_MAX) secrets.learn(key, value)
  }
  const state = {
    customerKey: sender.customerKey.toWellFormed(),
    device: [browserName, os].filter(Boolean).join(' · '),
    time: now,
    local: maskStored(local, secrets),
    session: maskStored(inTab, secrets),
    cookies: maskStored(cookies, secrets),
  }

  let wipe: DebugReply = {}
  const session = await sessions.update(project, name, (current) => {
    if (!current || current.expiresAt <= now) return current
    let next = current
    if (!next.connectedAt) next = { ...next, connectedAt: now, expiresAt: now + next.minutes * MINUTE_MS }
    if (next.recording && !next.recording.startedAt)
      next = { ...next, recording: { ...next.recording, startedAt: now } }
    if (next.clear && !next.clear.deliveredAt) {
      wipe = { clear: 1 }
      next = { ...next, clear: { ...next.clear, deliveredAt: now } }
    }
    return next
  })
  if (!session || session.expiresAt <= now) return {}

  const others = (await sessions.devices(project, name)).filter(({ customerKey }) => customerKey !== state.customerKey)
  if (others.length < DEVICES_MAX) await sessions.putDevice(project, name, state)
  return { ...switchesOf(session, now), ...wipe }
}
