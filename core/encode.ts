import { fromUint8Array } from 'js-base64'
import type { ClientRecord } from '../protocol/records.js'
import { PLAIN_FIELDS, WIRE_VERSION, type BatchHead } from '../protocol/wire.js'
import { stringify } from './json.js'

export const USER_FIELDS = ['userId', 'nickname', 'userType', 'userLabel', 'remark'] as const
const COMMON_FIELDS: readonly string[] = [
  'customerKey',
  'sessionId',
  'pageKey',
  'completeUrl',
  'pageName',
  'projectVersion',
  'env',
  'tags',
  ...USER_FIELDS,
]

type Entry = Record<string, unknown>

/** js-base64's own `encode` would bring its stand-in for TextEncoder along. */
const toBase64 = (text: string) => fromUint8Array(new TextEncoder().encode(text))

function encodeText(entry: Entry): Entry {
  for (const [field, value] of Object.entries(entry)) {
    if (typeof value === 'string' && !PLAIN_FIELDS.includes(field)) entry[field] = toBase64(value)
  }
  return entry
}

/** The body of an upload. Common fields travel once for each run of records that share them. */
export function encodeBatch(head: Omit<BatchHead, 'wp'>, records: ClientRecord[]): string {
  const entries: object[] = [{ wp: WIRE_VERSION, ...head }]
  let currentRun: string | undefined
  for (const record of records) {
    const common: Entry = { wp: WIRE_VERSION }
    const own: Entry = {}
    for (const [field, value] of Object.entries(record)) (COMMON_FIELDS.includes(field) ? common : own)[field] = value
    const run = stringify(common)
    if (run !== currentRun) entries.push(encodeText(common))
    entries.push(encodeText(own))
    currentRun = run
  }
  return stringify(entries)
}
