/** Sessions become records without a visitor or a page, since the SDKs tell neither. */
import type { SessionStatus } from '../../../protocol/records.js'
import { digest } from '../../records/fingerprint.js'
import { objectIn, objectsIn, textIn, timeIn, wholeIn, type Raw } from './loose.js'

/** What the SDKs call a session's end, or a count of such ends. */
const STATUSES = new Map<unknown, SessionStatus>([
  ['exited', 'ok'],
  ['errored', 'errored'],
  ['unhandled', 'crashed'],
  ['crashed', 'crashed'],
  ['abnormal', 'crashed'],
])

function commonOf({ attrs }: Raw): Raw {
  const { release, environment } = objectIn(attrs)
  return { type: 'SESSION', projectVersion: textIn(release), env: textIn(environment) }
}

/** Updates that say the same are one record, and all have the time at which the session began. */
export function translateSession(session: Raw): Raw[] {
  const sid = textIn(session.sid)
  if (!sid) return []
  const stated = STATUSES.get(session.status) ?? 'ok'
  const status = stated === 'ok' && wholeIn(session.errors) ? 'errored' : stated
  return [
    {
      ...commonOf(session),
      id: digest(sid, status),
      happenTime: timeIn(session.started) ?? timeIn(session.timestamp),
      sessionId: sid,
      userId: textIn(session.did),
      status,
    },
  ]
}

/** A server's requests, counted by minute. `batch` tells these counts from equal ones of another process. */
export function translateAggregates(sessions: Raw, batch: string): Raw[] {
  const common = commonOf(sessions)
  return objectsIn(sessions.aggregates).flatMap((minute, index) =>
    [...STATUSES].flatMap(([name, status]) => {
      const requests = wholeIn(minute[name as string])
      if (!requests) return []
      const id = digest(batch, index, name)
      return { ...common, id, sessionId: id, happenTime: timeIn(minute.started), status, requests }
    }),
  )
}
