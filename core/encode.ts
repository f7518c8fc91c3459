import type { ClientRecord } from '../protocol/records.js'
import { WIRE_VERSION, type BatchHead } from '../protocol/wire.js'

export const USER_FIELDS = ['userId', 'nickname', 'userType', 'userLabel', 'remark'] as const
const COMMON_FIELDS = ['customerKey', 'sessionId', 'pageKey', 'completeUrl', 'projectVersion', 'env', ...USER_FIELDS]

/** Base64 of UTF-8, with U+FFFD for half a surrogate pair. The text must be short enough to spread as arguments. */
export function toBase64(text: string): string {
  return btoa(String.fromCharCode(...new TextEncoder().encode(text)))
}

/** The body of an upload. Common fields travel once for each run of records that share them. */
export function encodeBatch(
  head: Omit<BatchHead, 'wp'>,
  records: ClientRecord[],
  plainFields: readonly string[],
): string {
  const entries: object[] = [{ wp: WIRE_VERSION, ...head }]
  let last: Record<string, unknown> = {}
  for (const record of records as unknown as Record<string, unknown>[]) {
    const startsRun = COMMON_FIELDS.some((field) => record[field] !== last[field])
    const common: Record<string, unknown> = { wp: WIRE_VERSION }
    const own: Record<string, unknown> = {}
    for (const field in record) {
      const value = record[field]
      const part = COMMON_FIELDS.includes(field) ? startsRun && common : own
      if (part) part[field] = typeof value === 'string' && !plainFields.includes(field) ? toBase64(value) : value
    }
    if (startsRun) entries.push(common)
    entries.push(own)
    last = record
  }
  return JSON.stringify(entries)
}
