import { UPLOAD_MAX_ENTRIES } from '../../protocol/limits.js'
import { PLAIN_FIELDS, WIRE_VERSION } from '../../protocol/wire.js'
import { isObject } from '../platform/http/json.js'
import { Refusal } from './refusal.js'
import type { Run } from './toRows.js'

const PLAIN = new Set(PLAIN_FIELDS)
const NOT_BASE64 = /[^\w+/=-]/

export interface Batch {
  projectId: unknown
  signature: unknown
  sentAt?: number
  resent: boolean
  /** Decodes the records, which is worth doing only once the sender has been admitted. */
  runs(): Run[]
}

const scratch = Buffer.allocUnsafe(16_384)

/** Most texts are short, and making a buffer for each would cost more than decoding it. */
function fromBase64(text: string): string {
  if (text.length > scratch.length) return Buffer.from(text, 'base64').toString()
  return scratch.toString('utf8', 0, scratch.write(text, 'base64'))
}

/** Decodes in place. Text that is not base64 is kept as it came. */
function decode(entry: Record<string, unknown>): Record<string, unknown> {
  for (const field in entry) {
    const value = entry[field]
    if (typeof value === 'string' && !PLAIN.has(field) && !NOT_BASE64.test(value)) {
      entry[field] = fromBase64(value)
    }
  }
  return entry
}

function toRuns(entries: unknown[]): Run[] {
  const runs: Run[] = []
  for (const entry of entries) {
    if (isObject(entry) && 'wp' in entry) runs.push({ common: decode(entry), records: [] })
    else runs.at(-1)!.records.push(isObject(entry) ? decode(entry) : entry)
  }
  return runs
}

export function entriesOf(body: unknown): unknown[] {
  if (!Array.isArray(body)) throw new Refusal(400, 'malformed', 'An upload must be a JSON array.')
  if (body.length > UPLOAD_MAX_ENTRIES) {
    throw new Refusal(413, 'too-large', `An upload may hold ${UPLOAD_MAX_ENTRIES} entries at most.`)
  }
  return body
}

/** Reads an upload of our own clients. */
export function readBatch(entries: unknown[]): Batch {
  const [head] = entries
  if (!isObject(head) || head.wp !== WIRE_VERSION) {
    throw new Refusal(400, 'malformed', `An upload must begin with a head whose "wp" is ${WIRE_VERSION}.`)
  }
  return {
    projectId: head.webMonitorId ?? head.projectId,
    signature: head.signature,
    sentAt: Number.isFinite(head.sentAt) ? (head.sentAt as number) : undefined,
    resent: Boolean(head.resent),
    runs: () => toRuns(entries),
  }
}
