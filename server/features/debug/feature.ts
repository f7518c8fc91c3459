import { HOUR_MS } from '../../../protocol/limits.js'
import { MONITOR_DEBUG_PATH } from '../../../protocol/wire.js'
import type { Feature } from '../host.js'
import { isObject } from '../../platform/http/json.js'
import { senderOf } from '../../ingest/hooks.js'
import { Refusal } from '../../ingest/refusal.js'
import { success } from '../../ingest/uploads.js'
import { acceptDebugReport } from './intake.js'
import { debugRoutes } from './routes.js'
import { openDebugSessions, switchesOf } from './sessions.js'

export const debugFeature: Feature = (host) => {
  const { uploads, gate, hooks, clock } = host
  const sessions = openDebugSessions(host)
  debugRoutes(host, sessions)
  hooks.switches.push(async (sender) => switchesOf(await sessions.activeFor(sender), clock.now()))
  hooks.screen.push(sessions.withoutLate)
  hooks.erase.push(sessions.erase)
  host.every(HOUR_MS, 'Deleting old debug sessions', sessions.sweep)

  uploads.post(MONITOR_DEBUG_PATH, async (request) => {
    const { body, headers } = request
    if (!isObject(body)) throw new Refusal(400, 'malformed', 'upDLog takes a JSON object.')
    const sender = senderOf(await gate.admitSigned(request, body.webMonitorId), body)
    return success(
      await acceptDebugReport({ sessions, clock }, { sender, body, userAgent: headers['user-agent'] ?? '' }),
    )
  })
}
