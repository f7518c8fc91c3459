import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import type { FastifyReply } from 'fastify'
import { LRUCache } from 'lru-cache'

/** Below this, gzip saves less than a packet. */
const GZIP_FROM_BYTES = 1024

const gzipped = new LRUCache<string, Buffer>({ maxSize: 8 * 2 ** 20, sizeCalculation: (bytes) => bytes.length })

/** Sends a body that may be edited at any time: browsers ask again, and get 304 while it is unchanged. */
export function sendText(reply: FastifyReply, type: string, body: string | Buffer): FastifyReply {
  const { 'if-none-match': known = '', 'accept-encoding': encodings = '' } = reply.request.headers
  const tag = `"${createHash('sha1').update(body).digest('base64url')}"`
  if (!reply.hasHeader('cache-control')) reply.header('cache-control', 'no-cache')
  reply.headers({ etag: `W/${tag}`, vary: 'accept-encoding, lang', 'x-content-type-options': 'nosniff' })
  if (known.includes(tag)) return reply.code(304).send()

  reply.type(`${type}; charset=utf-8`)
  const acceptsGzip = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(String(encodings))
  if (!acceptsGzip || Buffer.byteLength(body) < GZIP_FROM_BYTES) return reply.send(body)
  const packed = gzipped.get(tag) ?? gzipSync(body)
  gzipped.set(tag, packed)
  return reply.header('content-encoding', 'gzip').send(packed)
}

export function sendJson(reply: FastifyReply, value: unknown): FastifyReply {
  return sendText(reply, 'application/json', JSON.stringify(value))
}
