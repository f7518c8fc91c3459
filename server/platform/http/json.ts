import type { FastifyInstance, FastifyRequest } from 'fastify'
import { UPLOAD_MAX_DEPTH } from '../../../protocol/limits.js'
import { HttpError } from './failures.js'

/** The index of the quote that ends the string opened at `start`, or the text's length. */
function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0
    while (text[quote - 1 - slashes] === '\\') slashes++
    if (slashes % 2 === 0) return quote
  }
  return text.length
}

function nestsTooDeep(text: string, maxDepth: number): boolean {
  let depth = 0
  for (let i = 0; i < text.length; i++) {
    const char = text[i]
    if (char === '"') i = endOfString(text, i)
    else if (char === ']' || char === '}') depth--
    else if ((char === '[' || char === '{') && ++depth > maxDepth) return true
  }
  return false
}

/** Parses JSON from outside. Depth is checked first, since parsing megabytes of brackets takes seconds. */
export function parseJson(body: string, maxDepth = UPLOAD_MAX_DEPTH): unknown {
  const text = body.startsWith('\ufeff') ? body.slice(1) : body
  if (nestsTooDeep(text, maxDepth)) throw new HttpError(400, 'too-deep', `JSON may nest ${maxDepth} levels at most.`)
  try {
    return JSON.parse(text)
  } catch {
    throw new HttpError(400, 'malformed', 'The body is not valid JSON.')
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Reads JSON bodies with `parseJson`, and takes an empty one as no body. */
export function acceptJson(app: FastifyInstance): void {
  app.removeContentTypeParser('application/json')
  app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_request: FastifyRequest, body: string) =>
    body ? parseJson(body) : undefined,
  )
}
