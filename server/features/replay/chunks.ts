import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import { CHUNK_MAX_BYTES, type ReplayEvent } from '../../../protocol/replay.js'
import { isObject } from '../../platform/http/json.js'

const unzip = promisify(gunzip)

function isEvent(value: unknown): value is ReplayEvent {
  return isObject(value) && Number.isInteger(value.type) && Number.isFinite(value.timestamp) && isObject(value.data)
}

/** Reads base64 of one rrweb event or an array of them, gzipped or not. A damaged chunk has no events. */
export async function decodeChunk(base64: string): Promise<{ events: ReplayEvent[]; bytes: number }> {
  try {
    const packed = Buffer.from(base64, 'base64')
    const isZipped = packed[0] === 0x1f && packed[1] === 0x8b
    const json = isZipped ? await unzip(packed, { maxOutputLength: CHUNK_MAX_BYTES }) : packed
    const events = [JSON.parse(json.toString()) as unknown].flat()
    return { events: events.every(isEvent) ? events : [], bytes: json.length }
  } catch {
    return { events: [], bytes: 0 }
  }
}
