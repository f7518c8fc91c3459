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

function faultInChinese(params: HttpError['extra']['params']): string {
  if (params?.reason === 'required') return '不能为空'
  if (params?.reason === 'tooLong') return `不能超过 ${params.max} 个字`
  if (params?.reason === 'tooShort') return `不能少于 ${params.min} 个字`
  if (params?.reason === 'tooLarge') return `不能大于 ${params.max}`
  if (params?.reason === 'tooSmall') return `不能小于 ${params.min}`
  if (params?.reason === 'notNumber' || params?.reason === 'notWhole') return '必须是整数'
  if (params?.reason === 'notChoice') return `只能是 ${params.choices.join('、')} 之一`
  return '格式不正确'
}

function wordingOf(error: HttpError): Wording {
  if (error instanceof VisitorError) return error.wording
  if (error.status >= 500) {
    return { zh: '服务器暂时无法处理，请稍后重试。', en: 'The server could not do this just now. Please try again.' }
  }
  const { field, params } = error.extra
  if (field) {
    const en = params?.reason === 'tooLong' ? `${field}: must be at most ${params.max} characters` : error.message
    return { zh: `请求有误：${field} ${faultInChinese(params)}。`, en }
  }
  const zh = { 404: '没有这个地址。', 413: '提交的内容过大。', 429: '操作过于频繁，请稍后重试。' }[error.status]
  return { zh: zh ?? '请求的格式不正确，或含有无法识别的字段。', en: error.message }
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
