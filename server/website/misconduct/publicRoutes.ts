/** What a reporter's browser calls. Of a request, only its body and language are used: nothing says who sent it. */
import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest, RouteShorthandOptions } from 'fastify'
import { z } from 'zod'
import { ATTACHMENT_MAX_BYTES, MISCONDUCT_PATHS, type ReportProgress } from '../../../protocol/misconduct.js'
import { ID_MAX, MINUTE_MS } from '../../../protocol/limits.js'
import { attachmentFault } from '../../../protocol/misconductRules.js'
import type { Services } from '../../features/host.js'
import { limitByAddress } from '../../platform/http/addressLimit.js'
import { RETRY_AFTER_SECONDS, parse } from '../../platform/http/failures.js'
import { collection } from '../calls.js'
import { failInEnvelopes, languageOf, success, VisitorError } from '../envelope.js'
import type { LiveContent } from '../liveContent.js'
import { cleanFileName } from './attachments.js'
import type { MisconductReports } from './reports.js'
import { idOfCode } from './queryCode.js'
import { readSubmission } from './submission.js'

const BODY_MAX_BYTES = 65_536
const RATE_WINDOW_MS = 10 * MINUTE_MS
/** Calls of each kind from one address in that time. A whole farm may share an address. */
const CALLS_PER_WINDOW = 30
/** Each attachment is held whole, in several copies, until it is stored. */
const UPLOADING_MAX_BYTES = 8 * ATTACHMENT_MAX_BYTES

const lookUp = z.object({ queryCode: z.string().max(ID_MAX) })

async function readUpload(request: FastifyRequest): Promise<{ name: string; content: Buffer }> {
  const unreadable = () =>
    new VisitorError(400, {
      zh: '没有收到完整的文件。请以 multipart/form-data 上传一个文件。',
      en: 'No whole file arrived. Send one file as multipart/form-data.',
    })
  const part = await request.file().catch(() => undefined)
  const content = await part?.toBuffer().catch(() => undefined)
  if (!part || !content) throw unreadable()
  const name = cleanFileName(part.filename ?? '')
  const fault = attachmentFault(name, part.file.truncated ? Infinity : content.length)
  if (fault) throw new VisitorError(part.file.truncated ? 413 : 400, fault)
  return { name, content }
}

export async function serveReporters(
  scope: FastifyInstance,
  { settings, log }: Services,
  reports: MisconductReports,
  content: LiveContent,
): Promise<void> {
  failInEnvelopes(scope, '/api/compliance', log)
  scope.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'))
  await scope.register(multipart, {
    throwFileSizeLimit: false,
    limits: { fileSize: ATTACHMENT_MAX_BYTES, files: 1, fields: 10, fieldSize: 1024 },
  })

  function limited(): RouteShorthandOptions {
    const count = limitByAddress(scope, settings, { max: CALLS_PER_WINDOW, timeWindow: RATE_WINDOW_MS })
    return {
      bodyLimit: BODY_MAX_BYTES,
      async onRequest(request) {
        const limit = await count(request)
        if (!limit) return
        const minutes = Math.ceil(limit.ttl / MINUTE_MS)
        const wording = {
          zh: `操作过于频繁，请在 ${minutes} 分钟后重试。`,
          en: `Too many attempts. Please try again in ${minutes} min.`,
        }
        throw new VisitorError(429, wording, { retryAfter: limit.ttlInSeconds })
      },
    }
  }

  for (const name of ['plants', 'departmentTypes'] as const) {
    scope.get(MISCONDUCT_PATHS[name], async (request) =>
      success(collection((await content())[languageOf(request)], name)),
    )
  }

  let uploading = 0
  scope.post(MISCONDUCT_PATHS.upload, limited(), async (request) => {
    const bytes = Math.min(Number(request.headers['content-length']) || Infinity, ATTACHMENT_MAX_BYTES)
    if (uploading + bytes > UPLOADING_MAX_BYTES) {
      const wording = {
        zh: '正在上传的附件较多，请稍后重试。',
        en: 'Many attachments are arriving just now. Please try again shortly.',
      }
      throw new VisitorError(503, wording, { retryAfter: RETRY_AFTER_SECONDS })
    }
    uploading += bytes
    try {
      const { name, content } = await readUpload(request)
      return success(await reports.attachments.add(name, content))
    } finally {
      uploading -= bytes
    }
  })

  scope.post(MISCONDUCT_PATHS.save, limited(), async (request) =>
    success({ queryCode: await reports.submit(readSubmission(request.body)) }),
  )

  scope.post(MISCONDUCT_PATHS.lookUp, limited(), async (request) => {
    const report = await reports.find(idOfCode(parse(lookUp, request.body).queryCode))
    if (!report) {
      throw new VisitorError(404, {
        zh: '没有与此查询码对应的举报，请核对后重试。',
        en: 'No report has this query code. Please check it and try again.',
      })
    }
    const { status, reply, receivedAt, updatedAt } = report
    return success<ReportProgress>({ status, reply, receivedAt, updatedAt })
  })
}
