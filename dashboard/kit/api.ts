import type { ApiFailure } from '../../protocol/apiFailure.js'
import { API_ROOT } from './addresses.js'

/** A refusal by the API. `status` is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly field?: string,
    readonly params: ApiFailure['error']['params'] = {},
  ) {
    super(message)
  }
}

/** Leaves out empty values, and sends objects and arrays as JSON. */
export function queryString(query: object = {}): string {
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) {
    if (value == null || value === '') continue
    search.set(name, typeof value === 'object' ? JSON.stringify(value) : String(value))
  }
  const text = search.toString()
  return text && `?${text}`
}

function contentOf(body: unknown): RequestInit {
  if (body === undefined || body instanceof Blob) return { body }
  return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
}

async function call<T>(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const reply = await fetch(API_ROOT + path, { method, signal, ...contentOf(body) }).catch((cause: Error) => {
    throw signal?.aborted ? cause : new ApiError(0, 'unreachable', cause.message)
  })
  if (reply.ok) {
    const text = await reply.text()
    return (text ? JSON.parse(text) : undefined) as T
  }
  // A proxy in front of the server answers with HTML.
  const failure = (await reply.json().catch(() => null)) as Partial<ApiFailure> | null
  const { code = 'unknown', message = `HTTP ${reply.status}`, field, params } = failure?.error ?? {}
  throw new ApiError(reply.status, code, message, field, params)
}

/** Paths are under `/api/v1`. A body is sent as JSON, unless it is a file. Each call rejects with an `ApiError`. */
export const api = {
  get: <T>(path: string, query?: object, signal?: AbortSignal): Promise<T> =>
    call('GET', path + queryString(query), undefined, signal),
  post: <T>(path: string, body: unknown = {}): Promise<T> => call('POST', path, body),
  put: <T>(path: string, body: unknown): Promise<T> => call('PUT', path, body),
  patch: <T>(path: string, body: unknown): Promise<T> => call('PATCH', path, body),
  delete: <T = void>(path: string, body?: unknown): Promise<T> => call('DELETE', path, body),
}
