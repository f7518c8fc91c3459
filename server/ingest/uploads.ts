import cors from '@fastify/cors'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { UPLOAD_MAX_BYTES } from '../../protocol/limits.js'
import { SENTRY_AUTH_HEADER, SENTRY_LIMITS_HEADER } from '../../protocol/sentry.js'
import { SIGNATURE_HEADER, type Envelope } from '../../protocol/wire.js'
import { toHttpError } from '../platform/http/failures.js'
import { parseJson } from '../platform/http/json.js'
import type { Log } from '../platform/log.js'
import type { Settings } from '../platform/settings.js'
import { limitArriving } from './arriving.js'
import { unzip } from './gzip.js'
import type { Ingest } from './ingest.js'
import { findProject, idAtStart, idIn, type KnownProjects } from './naming.js'
import { limitRate } from './rateLimit.js'
import { Refusal } from './refusal.js'
import { createTurns } from './turns.js'

const PREFLIGHT_CACHE_SECONDS = 86_400

declare module 'fastify' {
  interface FastifyContextConfig {
    /** For an upload whose address names its project. Its body is left as bytes, unzipped. */
    projectInAddress?(request: FastifyRequest): Promise<string | undefined>
  }
}

export function success<Data>(data: Data): Envelope<Data> {
  return { code: 200, msg: 'success', data }
}

interface Dependencies {
  settings: Settings
  projects: KnownProjects
  ingest: Ingest
  log: Log
}

/** Reads bodies within the limits of the project that each names. Those that name no known one share the id ''. */
function readBodies(uploads: FastifyInstance, { settings, projects }: Dependencies): void {
  const countCall = limitRate(uploads, settings.rateLimit)
  const turns = createTurns(settings.maxWaitingBytes, unzip)
  const claims = new WeakMap<FastifyRequest, { id: unknown; project: string }>()

  async function claim(request: FastifyRequest, id: unknown): Promise<string> {
    const found = await findProject(projects, id)
    const project = found?.id ?? ''
    if (claims.get(request)?.project !== project) await countCall(request, found)
    claims.set(request, { id, project })
    return project
  }

  async function claimAtStart(request: FastifyRequest, start: Buffer | undefined): Promise<string> {
    const { projectInAddress } = request.routeOptions.config
    return claim(request, projectInAddress ? await projectInAddress(request) : start && idAtStart(start))
  }

  limitArriving(uploads, settings.maxArrivingBytes, async (request, start) => {
    const project = await claimAtStart(request, start)
    // Meanwhile the rest waits at the sender. Reading large bodies only to refuse them would take most of our time.
    await turns.catchUp(project)
    return project
  })
  uploads.removeAllContentTypeParsers()
  uploads.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: UPLOAD_MAX_BYTES }, (_request, body, done) =>
    done(null, body),
  )
  uploads.addHook('preValidation', async (request) => {
    const body = request.body as Buffer | undefined
    const project = claims.get(request)?.project ?? (await claimAtStart(request, body))
    if (!body) return
    const unzipped = await turns.take(project, body)
    if (request.routeOptions.config.projectInAddress) return void (request.body = unzipped)
    request.body = parseJson(unzipped.toString())
    // A body that begins with one id and means another counts against both.
    const id = idIn(request.body)
    if (id !== undefined && id !== claims.get(request)!.id) await claim(request, id)
  })
}

/** Sets up the routes that pages call. Any origin may read the replies, so that a client learns why it was refused. */
export async function prepareUploads(uploads: FastifyInstance, deps: Dependencies): Promise<void> {
  const { ingest, log } = deps
  await uploads.register(cors, {
    origin: true,
    methods: ['POST'],
    allowedHeaders: ['content-type', 'content-encoding', SIGNATURE_HEADER, SENTRY_AUTH_HEADER],
    exposedHeaders: ['retry-after', SENTRY_LIMITS_HEADER],
    maxAge: PREFLIGHT_CACHE_SECONDS,
  })
  readBodies(uploads, deps)

  uploads.setErrorHandler((thrown, request, reply) => {
    const error = toHttpError(thrown, request.routeOptions.url, log)
    const { project = '', detail = '' } = error instanceof Refusal ? error.about : {}
    ingest.counts.add(project, 'refused', error.code, detail)
    if (error.extra.retryAfter) reply.header('retry-after', error.extra.retryAfter)
    return reply.code(error.status).send({ code: error.status, msg: error.message, data: null } satisfies Envelope)
  })
}
