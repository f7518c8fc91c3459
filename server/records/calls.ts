/** What tells one endpoint, and one way for it to fail, from another. */
import type { RecordDraft, RecordFields } from '../../protocol/records.js'
import { endpointOf } from './addresses.js'

/** The `name` of a JS error that names the call that it came of. */
export const THROWN_BY_CALL = 'call'

/** Real codes have up to ten digits. Longer numbers, UUIDs and long runs of letters and digits are times and ids. */
const ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?<![\da-z])(?=[a-z]*\d)[\da-z]{16,}|\d{11,}/gi

export function withoutIds(codeOrName: string): string {
  return codeOrName.trim().replace(ID, '*')
}

/** The code that a failed call is grouped by. It is empty for any other record. */
export function codeOf(record: RecordDraft): string {
  return record.type === 'HTTP_LOG' && record.statusResult === 'error' ? withoutIds(record.apiCode ?? '') : ''
}

/** Like `GET /orders/:id`, or `POST /graphql (GetCart)`. A batch is the same in any order. */
export function callTarget(call: RecordFields['HTTP_LOG'], pageUrl: string, rules: readonly string[]): string {
  const target = `${call.method} ${endpointOf(call.httpUrl, pageUrl, rules)}`
  const names = call.operation?.split(',').map(withoutIds).filter(Boolean)
  return names?.length ? `${target} (${[...new Set(names)].sort().join(', ')})` : target
}

/** SQL for what a failed call's reply said of itself. It is empty for any other record. */
export function replyField(field: 'apiCode' | 'apiMessage'): string {
  return `if(type = 'HTTP_LOG' AND name = 'error', JSONExtractString(data, '${field}'), '')`
}
