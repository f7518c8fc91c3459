import { gunzipSync } from 'node:zlib'
import cors from '@fastify/cors'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { MINUTE_MS, UPLOAD_MAX_BYTES, UPLOAD_MAX_UNZIPPED_BYTES } from '../../protocol/limits.js'
import { SIGNATURE_HEADER, type Envelope } from '../../protocol/wire.js'
import { toHttpError } from '../platform/http/failures.js'
import { parseJson } from '../platform/http/json.js'
import type { Log } from '../platform/log.js'
import type { Settings } from '../platform/settings.js'
import { limitArriving } from './arriving.js'
import type { Ingest } from './ingest.js'
import { Refusal } from './refusal.js'
import { createTurns } from './turns.js'

const PREFLIGHT_CACHE_SECONDS = 86_400

export function success<Data>(data: Data): Envelope<Data> {
  return { code: 200, msg: 'success', data }
}

/** Gzip is told by its first bytes, since a beacon cannot set Content-Encoding. */
function unzip(body: Buffer): Buffer {
  if (body[0] !== 0x1f || body[1] !== 0x8b) return body
  try {
    return gunzipSync(body, { maxOutputLength: UPLOAD_MAX_UNZIPPED_BYTES })
  } catch (error) {
    if (error instanceof RangeError) {
      throw new Refusal(413, 'too-large', `An upload may unzip to ${UPLOAD_MAX_UNZIPPED_BYTES} bytes at most.`)
    }
    throw new Refusal(400, 'malformed', 'The gzip data is damaged.')
  }
}

function limitRate(uploads: FastifyInstance, max: number): void {
  const check = uploads.createRateLimit({ max, timeWindow: MINUTE_MS })
  uploads.addHook('onRequest', async (request) => {
    const limit = await check(request)
    if (limit.isAllowed || !limit.isExceeded) return
    throw new Refusal(429, 'rate-limit', `An address may upload ${max} times a minute.`, {
      retryAfter: limit.ttlInSeconds,
    })
  })
}

/** Sets up the routes that pages call. Any origin may read the replies, so that a client learns why it was refused. */
export async function prepareUploads(
  uploads: FastifyInstance,
  { settings, ingest, log }: { settings: Settings; ingest: Ingest; log: Log },
): Promise<void> {
  await uploads.register(cors, {
    origin: true,
    methods: ['POST'],
    allowedHeaders: ['content-type', 'content-encoding', SIGNATURE_HEADER],
    exposedHeaders: ['retry-after'],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  })
  if (settings.rateLimit > 0) limitRate(uploads, settings.rateLimit)
  limitArriving(uploads, settings.maxArrivingBytes)

  const takeTurn = createTurns(settings.maxWaitingBytes)
  uploads.removeAllContentTypeParsers()
  uploads.addContentTypeParser(
    '*',
    { parseAs: 'buffer', bodyLimit: UPLOAD_MAX_BYTES },
    async (_request: FastifyRequest, body: Buffer) => {
      await takeTurn(body.length)
      return parseJson(unzip(body).toString())
    },
  )

  uploads.setErrorHandler((thrown, request, reply) => {
    const error = toHttpError(thrown, request.routeOptions.url, log)
    const { project = '', detail = '' } = error instanceof Refusal ? error.about : {}
    ingest.counts.add(project, 'refused', error.code, detail)
    if (error.extra.retryAfter) reply.header('retry-after', error.extra.retryAfter)
    return reply.code(error.status).send({ code: error.status, msg: error.message, data: null } satisfies Envelope)
  })
}
