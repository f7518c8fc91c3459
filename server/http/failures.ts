import type { FastifyError, FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { ApiFailure } from '../../protocol/admin.js'
import type { Log } from '../log.js'
import { StoreError } from '../storage/driver.js'

export const RETRY_AFTER_SECONDS = 5

/** A failure that the caller is told about. `code` is stable, for programs and translations. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly extra: { field?: string; retryAfter?: number } = {},
  ) {
    super(message)
  }
}

export function notFound(what: string): HttpError {
  return new HttpError(404, 'not-found', `There is no ${what}.`)
}

/** Checks a body or query, and answers 400 naming the first bad field. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]!
  const field = path.join('.')
  throw new HttpError(400, 'invalid', field ? `${field}: ${message}` : message, { field: field || undefined })
}

/** What to tell the caller about anything thrown. Our own faults are logged, and their details kept back. */
export function toHttpError(error: unknown, route: string | undefined, log: Log): HttpError {
  if (error instanceof HttpError) return error
  const { statusCode = 500, message } = error as FastifyError
  if (statusCode === 413) return new HttpError(413, 'too-large', message)
  if (statusCode === 429) return new HttpError(429, 'rate-limit', message)
  if (statusCode < 500) return new HttpError(statusCode, 'malformed', message)
  log(`${route ?? 'A request'} failed`, error)
  if (error instanceof StoreError) {
    return new HttpError(503, 'unavailable', 'The store could not answer. Try again shortly.', {
      retryAfter: RETRY_AFTER_SECONDS,
    })
  }
  return new HttpError(500, 'internal', 'Something failed in the server. Its log has the cause.')
}

export function answerFailures(app: FastifyInstance, log: Log): void {
  app.setErrorHandler((thrown, request, reply) => {
    const { status, code, message, extra } = toHttpError(thrown, request.routeOptions.url, log)
    if (extra.retryAfter) reply.header('retry-after', extra.retryAfter)
    return reply.code(status).send({ error: { code, message, field: extra.field } } satisfies ApiFailure)
  })
  app.setNotFoundHandler(() => {
    throw notFound('such address')
  })
}
