import { crc32, deflateSync } from 'node:zlib'
import { SCREENSHOT_SCALE } from '../../../protocol/replay.js'
import type { SampleDevice } from './audience.js'

const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')
const BITS_PER_PIXEL = 8
const [HEADER_ROWS, HEADER_GREY, WHITE] = [16, 225, 255]

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts])
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))])
}

/** A page with an empty header and nothing else, as a greyscale PNG in base64. */
export function blankPicture(device: SampleDevice): string {
  const [width = 1, height = 1] = [device.width, device.height].map((side) => Math.round(side * SCREENSHOT_SCALE))
  // Each row begins with its filter, 0 for none.
  const rows = Array.from({ length: height }, (_, y) =>
    Buffer.alloc(1 + width, y < HEADER_ROWS ? HEADER_GREY : WHITE).fill(0, 0, 1),
  )
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), Buffer.from([BITS_PER_PIXEL, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND'),
  ]).toString('base64')
}
