import { ENVELOPE_MAX_DEPTH, ENVELOPE_MAX_ITEMS } from '../../../protocol/sentry.js'
import { HttpError } from '../../platform/http/failures.js'
import { isObject, parseJson } from '../../platform/http/json.js'
import { textIn, type Raw } from './loose.js'

const NEWLINE = 0x0a
const BLANKS = [NEWLINE, 0x0d, 0x20]

export interface Item {
  type: string
  payload: Buffer
}

export interface SentryEnvelope {
  header: Raw
  items: Item[]
}

const malformed = (message: string): HttpError => new HttpError(400, 'malformed', message)

/** `what` begins the message of the 400 that it throws. */
export function readObject(bytes: Buffer, what: string): Raw {
  let value: unknown
  try {
    value = parseJson(bytes.toString(), ENVELOPE_MAX_DEPTH)
  } catch (error) {
    if ((error as HttpError).code === 'too-deep') throw error
  }
  if (!isObject(value)) throw malformed(`${what} is not a JSON object.`)
  return value
}

/**
 * An envelope is a line of JSON, then for each item a line of JSON and a payload. The payload has `length` bytes, or
 * else runs to the end of its line. Payloads are left unread, as most are of no use to us.
 */
export function readEnvelope(body: Buffer): SentryEnvelope {
  let at = 0
  function take(length: number): Buffer {
    const bytes = body.subarray(at, at + length)
    at += length
    return bytes
  }
  function line(): Buffer {
    const end = body.indexOf(NEWLINE, at)
    const bytes = take((end < 0 ? body.length : end) - at)
    at++
    return bytes
  }
  function hasMore(): boolean {
    while (BLANKS.includes(body[at]!)) at++
    return at < body.length
  }

  const header = readObject(line(), "The envelope's first line")
  const items: Item[] = []
  while (hasMore()) {
    if (items.length === ENVELOPE_MAX_ITEMS) {
      throw new HttpError(413, 'too-large', `An envelope may hold ${ENVELOPE_MAX_ITEMS} items at most.`)
    }
    const place = `item ${items.length + 1}`
    const { type, length = null } = readObject(line(), `The header of ${place}`)
    const fits =
      typeof length === 'number' && Number.isInteger(length) && length >= 0 && length <= Math.max(body.length - at, 0)
    if (length !== null && !fits) throw malformed(`The length of ${place} is not a number of bytes that follow it.`)
    items.push({ type: textIn(type), payload: fits ? take(length) : line() })
  }
  return { header, items }
}
