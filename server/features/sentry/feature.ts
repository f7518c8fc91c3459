import type { FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify'
import type { Project, RefusalReason } from '../../../protocol/admin.js'
import { SENTRY_LIMITS_HEADER } from '../../../protocol/sentry.js'
import { readHints } from '../../ingest/clientHints.js'
import { correctClock } from '../../ingest/deviceClock.js'
import { Refusal } from '../../ingest/refusal.js'
import type { Upload } from '../../ingest/toRows.js'
import { HttpError } from '../../platform/http/failures.js'
import type { Feature } from '../host.js'
import { admit, checkKey, findProject } from './admission.js'
import { readEnvelope } from './envelope.js'
import { timeIn } from './loose.js'
import { translate, type Part } from './translate.js'

const PATHS = ['/api/:number(^\\d+$)/envelope/', '/api/:number(^\\d+$)/envelope']

/**
 * The SDKs never resend, and drop all that happens while they are told to wait. So they are told to wait only for as
 * long as the rate limit would refuse them anyway, and not when the store is busy for a moment.
 */
async function adviseWait(_request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (reply.statusCode === 429) reply.header(SENTRY_LIMITS_HEADER, `${String(reply.getHeader('retry-after'))}::key`)
  else reply.removeHeader('retry-after')
}

/** Takes the envelopes of Sentry's SDKs, for the projects that allow it. */
export const sentryFeature: Feature = (host) => {
  const { uploads, ingest, clock } = host

  function uploadOf(request: FastifyRequest, project: Project, { origin, records }: Part, sentAt?: number): Upload {
    const { userAgent, device } = origin
    // The address and hints of a server or a tunnel say nothing of the visitor.
    const isDirect = origin.runtime === 'browser' && userAgent === request.headers['user-agent']
    const sender = isDirect && { hints: readHints(request.headers), place: ingest.locator.placeOf(request, project) }
    const upload = { project, userAgent, device, ...sender, runs: [{ common: {}, records }] }
    if (records[0]?.type !== 'SESSION') return { ...upload, sentAt }
    // Ingest would look for copies of a record whose time it corrects, which is slow for those without a visitor.
    const { shift } = correctClock(sentAt, clock.now())
    for (const record of records) if (typeof record.happenTime === 'number') record.happenTime += shift
    return upload
  }

  async function receive(request: FastifyRequest, project: Project): Promise<{ id?: unknown }> {
    const envelope = readEnvelope((request.body as Buffer | undefined) ?? Buffer.alloc(0))
    checkKey(request, envelope.header, project)
    const sender = request.headers['user-agent'] ?? ''
    const { parts, unsupported, fault } = translate(envelope, sender, project.settings.privateRoutes)
    for (const type of unsupported) ingest.counts.add(project.id, 'unsupported', type)
    const sentAt = timeIn(envelope.header.sent_at)
    const id = parts.find(({ records }) => records[0]?.type === 'JS_ERROR')?.records[0]!.id
    // Many requests wait for each commit, and none should hold on to its body meanwhile.
    request.body = undefined
    return Promise.all(parts.map((part) => ingest.accept(uploadOf(request, project, part, sentAt)))).then(() =>
      fault ? Promise.reject(fault) : { id },
    )
  }

  const options: RouteShorthandOptions = {
    config: { projectInAddress: async (request) => (await findProject(host, request))?.id },
    onSend: adviseWait,
  }
  for (const path of PATHS) {
    uploads.post(path, options, async (request) => {
      const project = await admit(host, request)
      return receive(request, project).catch((error: unknown) => {
        if (!(error instanceof HttpError) || error instanceof Refusal) throw error
        // So that it is counted under the project.
        throw new Refusal(error.status, error.code as RefusalReason, error.message, {
          project: project.id,
          detail: 'Sentry',
        })
      })
    })
  }
}
