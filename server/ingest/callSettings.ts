import { isFailedCall } from '../../protocol/failure.js'
import type { RecordFields } from '../../protocol/records.js'
import type { AgentSettings } from '../../protocol/settings.js'

/** Holds a call to its project's settings, which older clients and Webfunny's do not know. */
export function applyCallSettings(call: RecordFields['HTTP_LOG'], settings: AgentSettings): void {
  const { expectedStatuses, httpBodies } = settings
  const isExpected = call.statusResult === 'error' && expectedStatuses.includes(call.status)
  if (isExpected) call.statusResult = 'ok'
  if (httpBodies === 'all') return
  if (httpBodies === 'none' || isExpected) call.requestText = call.responseText = undefined
  if (httpBodies === 'none' || !isFailedCall(call.statusResult)) call.responseHead = undefined
}
