import type { FastifyInstance, FastifyRequest } from 'fastify'
import { SUCCESS_CODE, type ContentLanguage, type Envelope, type Wording } from '../../protocol/content.js'
import { HttpError, notFound, toHttpError } from '../platform/http/failures.js'
import type { Log } from '../platform/log.js'

/** A failure that a visitor reads, in their own language. */
export class VisitorError extends HttpError {
  constructor(
    status: number,
    readonly wording: Wording,
    extra?: HttpError['extra'],
  ) {
    super(status, 'refused', wording.en, extra)
  }
}

/** `en`, `EN` and `en-US` are English; anything else is Chinese. */
export function languageOf(request: FastifyRequest): ContentLanguage {
  return /^en\b/i.test(String(request.headers.lang).trim()) ? 'en' : 'zh'
}

export function success<Data>(data: Data): Envelope<Data> {
  return { code: SUCCESS_CODE, msg: 'success', data }
}

function wordingOf(error: HttpError): Wording {
  if (error instanceof VisitorError) return error.wording
  if (error.status >= 500) {
    return { zh: '服务器暂时无法处理，请稍后重试。', en: 'The server could not do this just now. Please try again.' }
  }
  const zh = { 404: '没有这个地址。', 413: '提交的内容过大。' }[error.status] ?? `请求有误：${error.message}`
  return { zh, en: error.message }
}

/** Makes the routes of `scope` fail with `{code, msg, data}`, as do unknown addresses under `prefix`. */
export function failInEnvelopes(scope: FastifyInstance, prefix: string, log: Log): void {
  scope.setErrorHandler((thrown, request, reply) => {
    const error = toHttpError(thrown, request.routeOptions.url, log)
    if (error.extra.retryAfter) reply.header('retry-after', error.extra.retryAfter)
    const failure: Envelope<null> = { code: error.status, msg: wordingOf(error)[languageOf(request)], data: null }
    return reply.code(error.status).header('cache-control', 'no-store').send(failure)
  })
  scope.all(`${prefix}/*`, () => {
    throw notFound('such address')
  })
}
