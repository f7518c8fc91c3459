import type { HttpResult, RecordDraft } from './records.js'

export function isFailedCall(result?: HttpResult): boolean {
  return !!result && result !== 'ok' && result !== 'cancelled'
}

/** A cancelled request, a page that drew late and a policy's report are not failures. */
export function isFailure(record: RecordDraft): boolean {
  if (record.type === 'HTTP_LOG') return isFailedCall(record.statusResult)
  if (record.type === 'WHITE_SCREEN') return !record.recovered
  return record.type === 'JS_ERROR' || record.type === 'RESOURCE_LOAD'
}
