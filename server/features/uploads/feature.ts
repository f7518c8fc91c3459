import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { IngestSummary } from '../../../protocol/admin.js'
import { DAY_MS } from '../../../protocol/limits.js'
import type { ClientSettings } from '../../../protocol/settings.js'
import {
  MONITOR_INIT_PATH,
  MONITOR_UPLOAD_PATH,
  TRACKER_INIT_PATH,
  TRACKER_UPLOAD_PATH,
  type MonitorInitReply,
  type TrackerInitReply,
  type UploadReply,
} from '../../../protocol/wire.js'
import type { Feature } from '../host.js'
import { described } from '../../platform/http/described.js'
import { parse } from '../../platform/http/failures.js'
import { isObject } from '../../platform/http/json.js'
import { typedNumber } from '../../platform/http/typed.js'
import { readHints } from '../../ingest/clientHints.js'
import { gather, senderOf, type Sender } from '../../ingest/hooks.js'
import { Refusal } from '../../ingest/refusal.js'
import { success } from '../../ingest/uploads.js'
import { entriesOf, readBatch } from '../../ingest/wire.js'
import { serveSampleRecords } from './sampleRecords.js'

/** Each flush costs as much disk as a commit. The alert on silence reads them, and its shortest window is a minute. */
const COUNTS_FLUSH_MS = 15_000
const sinceQuery = z.object({ from: typedNumber(z.int().min(0).optional()) })

export const ingestFeature: Feature = (host) => {
  const { api, uploads, gate, ingest, hooks, clock, projectOf, every } = host

  /** The agent names the project `webMonitorId`, and the tracker `projectId`. */
  async function greet(request: FastifyRequest): Promise<{ sender: Sender; signature: string; c: string }> {
    const { body } = request
    if (!isObject(body)) throw new Refusal(400, 'malformed', 'initCf takes a JSON object that names the project.')
    const project = await gate.admit(request, body.webMonitorId ?? body.projectId)
    const settings: ClientSettings = { ...project.settings, replay: project.replay.mode }
    return { sender: senderOf(project, body), signature: gate.signatureFor(project), c: JSON.stringify(settings) }
  }

  async function receive(request: FastifyRequest): Promise<{ sender: Sender; reply: UploadReply }> {
    const { projectId, signature, sentAt, resent, runs: decode } = readBatch(entriesOf(request.body))
    const project = await gate.admitSigned(request, projectId, signature)
    const runs = decode()
    const sender = senderOf(project, runs.at(-1)!.common)
    // Thousands of requests wait for each commit. None should hold on to its records meanwhile.
    request.body = undefined
    const userAgent = request.headers['user-agent'] ?? ''
    // Records that were queued before the browser answered have a head without hints, and are of the same device.
    const hints = readHints(request.headers, runs.findLast(({ common }) => common.hints)?.common.hints)
    const place = ingest.locator.placeOf(request, project)
    return ingest
      .accept({ project, runs, sentAt, resent, userAgent, hints, place })
      .then((reply) => ({ sender, reply }))
  }

  uploads.post(MONITOR_INIT_PATH, async (request) => {
    const { sender, ...greeting } = await greet(request)
    return success<MonitorInitReply>({ ...greeting, ...(await gather(hooks.switches, sender)) })
  })
  uploads.post(TRACKER_INIT_PATH, async (request) => {
    const { sender, ...greeting } = await greet(request)
    return success<TrackerInitReply>({ ...greeting, ...(await gather(hooks.trackerInit, sender)) })
  })
  uploads.post(MONITOR_UPLOAD_PATH, async (request) => {
    const { sender, reply } = await receive(request)
    return success<UploadReply>({ ...reply, ...(await gather(hooks.switches, sender)) })
  })
  uploads.post(TRACKER_UPLOAD_PATH, async (request) => success((await receive(request)).reply))

  api.get(
    '/projects/:id/ingest',
    described('getIngestCounts', { query: sinceQuery }),
    async (request): Promise<IngestSummary> => {
      const project = await projectOf(request)
      const { from = clock.now() - DAY_MS } = parse(sinceQuery, request.query)
      return {
        // What named no known project may be anyone's.
        counts: await ingest.counts.read(request.caller.projects ? [project.id] : [project.id, ''], from),
        detectedAddress: request.ip,
        untrustedProxy: 'x-forwarded-for' in request.headers && request.ip === request.socket.remoteAddress,
      }
    },
  )

  // Whoever reads a shared board is owed the credit too.
  api.get('/location', described('getLocationSources', { access: 'public' }), async () => ingest.locator.sources)
  serveSampleRecords(host)

  every(COUNTS_FLUSH_MS, 'Storing ingest counts', ingest.counts.flush)
}
