import { randomUUID } from 'node:crypto'
import { UPLOAD_MAX_ENTRIES } from '../../../protocol/limits.js'
import { HttpError } from '../../platform/http/failures.js'
import { digest } from '../../records/fingerprint.js'
import { readObject, type Item, type SentryEnvelope } from './envelope.js'
import { translateEvent } from './event.js'
import { textIn, type Raw } from './loose.js'
import { originOfEvent, originOfSession, type Origin } from './origin.js'
import { translateAggregates, translateSession } from './sessions.js'

/** Counted under their own names. Senders choose the type, so all others are counted as one. */
const NAMED_UNSUPPORTED = new Set(
  `attachment check_in client_report feedback log metric profile profile_chunk replay_event replay_recording span
   trace_metric transaction user_report`.split(/\s+/),
)

/** The records of one item. */
export interface Part {
  origin: Origin
  records: Raw[]
}

export interface Translated {
  parts: Part[]
  /** The type of each item that we do not store. */
  unsupported: string[]
  /** Why the first item that could not be read was left out. */
  fault?: HttpError
}

/** Reads each item alone, so that a bad one costs no other. `sender` is the request's user agent. */
export function translate({ header, items }: SentryEnvelope, sender: string, privateRoutes: string[]): Translated {
  const result: Translated = { parts: [], unsupported: [] }

  function partOf({ type, payload }: Item, index: number): Part | undefined {
    const read = (): Raw => readObject(payload, `Item ${index + 1} (${type})`)
    if (type === 'event') {
      const event = { event_id: header.event_id, ...read() }
      const origin = originOfEvent(event, sender)
      return { origin, records: [translateEvent(event, origin, privateRoutes)] }
    }
    if (type === 'session') {
      const session = read()
      const records = translateSession(session)
      if (!records.length) throw new HttpError(400, 'malformed', `Item ${index + 1} (session) has no "sid".`)
      return { origin: originOfSession(session, sender), records }
    }
    if (type !== 'sessions') return undefined
    const sessions = read()
    const batch = digest(textIn(header.sent_at) || randomUUID(), index, payload)
    return { origin: originOfSession(sessions, sender), records: translateAggregates(sessions, batch) }
  }

  items.forEach((item, index) => {
    try {
      const part = partOf(item, index)
      if (part) result.parts.push(part)
      else result.unsupported.push(NAMED_UNSUPPORTED.has(item.type) ? item.type : 'other')
    } catch (error) {
      if (!(error instanceof HttpError)) throw error
      result.fault ??= error
    }
  })
  if (result.parts.reduce((sum, { records }) => sum + records.length, 0) > UPLOAD_MAX_ENTRIES) {
    throw new HttpError(413, 'too-large', `An envelope may make ${UPLOAD_MAX_ENTRIES} records at most.`)
  }
  return result
}
