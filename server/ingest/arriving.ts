import { Transform } from 'node:stream'
import type { FastifyInstance } from 'fastify'
import { UPLOAD_MAX_BYTES } from '../../protocol/limits.js'
import { unavailable } from './refusal.js'

/** An upload up to this size is always read, so that slow senders of large ones cannot keep ordinary ones out. */
const SMALL_BYTES = 65_536

/** Bounds the memory of bodies that are still arriving. Bytes count as they come, since a declared length is free. */
export function limitArriving(uploads: FastifyInstance, maxBytes: number): void {
  let total = 0
  uploads.addHook('preParsing', (request, reply, payload, done) => {
    const declared = Number(request.headers['content-length'])
    if (declared <= SMALL_BYTES || declared > UPLOAD_MAX_BYTES) return done(null, payload)

    let own = 0
    const meter = new Transform({
      transform(chunk: Buffer, _encoding, next) {
        own += chunk.length
        total += chunk.length
        if (total <= maxBytes || own <= SMALL_BYTES) return next(null, chunk)
        next(unavailable('Too many large uploads are arriving', { detail: 'behind' }))
      },
    })
    meter.on('error', () => payload.resume()).once('close', () => (total -= own))
    reply.raw.once('close', () => meter.destroy())
    done(null, payload.pipe(meter))
  })
}
