import type { ClientRecord } from '../protocol/records.js'
import { PLAIN_FIELDS, WIRE_VERSION, type BatchHead } from '../protocol/wire.js'

const COMMON_FIELD = /^(customerKey|sessionId|pageKey|completeUrl|projectVersion|env|user.+|nickname|remark)$/

/** Base64 of UTF-8, with U+FFFD for half a surrogate pair. The text must be short enough to spread as arguments. */
export function toBase64(text: string): string {
  return btoa(/[^ -~]/.test(text) ? String.fromCharCode(...new TextEncoder().encode(text)) : text)
}

export function isText(field: string, value: unknown): value is string {
  return typeof value === 'string' && !PLAIN_FIELDS.includes(field)
}

/** The body of an upload. Common fields travel once for each run of records that share them. */
export function encodeBatch(head: Omit<BatchHead, 'wp'>, records: ClientRecord[]): string {
  const entries = [JSON.stringify({ wp: WIRE_VERSION, ...head })]
  let lastCommon
  for (const record of records) {
    const common: Record<string, unknown> = { wp: WIRE_VERSION }
    const own: Record<string, unknown> = {}
    for (const field in record) {
      const value = record[field as keyof ClientRecord]
      const part = COMMON_FIELD.test(field) ? common : own
      part[field] = isText(field, value) ? toBase64(value) : value
    }
    const commonJson = JSON.stringify(common)
    if (commonJson !== lastCommon) entries.push((lastCommon = commonJson))
    entries.push(JSON.stringify(own))
  }
  return `[${entries}]`
}
