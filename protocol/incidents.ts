/** A failed call and the error that the page's HTTP library made of it are one incident, which counts as the call. */
import { isFailedCall } from './failure.js'
import type { RecordDraft, StoredRecord } from './records.js'

/** A record in a list of what happened. A failed call carries its error, which is then not listed by itself. */
export type Step = StoredRecord & { thrown?: StoredRecord<'JS_ERROR'> }

/** The id of the call that an error came of. A page that gave it a fingerprint wants an issue of that name instead. */
export function callIdOf(record: RecordDraft): string | undefined {
  return record.type === 'JS_ERROR' && !record.fingerprint?.trim() ? record.callId : undefined
}

/** The trace id under which a server may have reported the cause of a failure in a page. */
export function traceToServer(record: RecordDraft): string | undefined {
  if (record.type === 'HTTP_LOG') return isFailedCall(record.statusResult) ? record.traceId : undefined
  return record.type === 'JS_ERROR' && record.runtime === 'browser' ? record.traceId : undefined
}

/** Puts each error into its call. One whose call did not fail, or is not among `records`, stays where it is. */
export function joinIncidents(records: StoredRecord[]): Step[] {
  const steps: Step[] = records.map((record) => ({ ...record }))
  const failed = steps.filter((step) => step.type === 'HTTP_LOG' && isFailedCall(step.statusResult))
  const calls = new Map(failed.map((call) => [`${call.sessionId} ${call.id}`, call]))
  return steps.filter((step) => {
    const call = step.type === 'JS_ERROR' && callIdOf(step) && calls.get(`${step.sessionId} ${step.callId}`)
    if (call) call.thrown ??= step
    return !call
  })
}
