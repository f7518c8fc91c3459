import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import { SECOND_MS } from '../../protocol/limits.js'

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH'
type Headers = Record<string, string>

/** One request to a collector, wherever it runs. */
export type Send = (
  method: Method,
  path: string,
  headers: Headers,
  body?: string,
) => Promise<{ status: number; text: string; retryAfter?: unknown }>

export interface Collector {
  /** Calls `/api/v1` as an admin. */
  api<Reply>(method: Method, path: string, body?: object): Promise<Reply>
  /** Calls an upload route as a page would, and gives the reply's `data`. */
  upload<Data>(path: string, body: object, headers?: Headers): Promise<Data>
}

const ATTEMPTS = 10

export function overHttp(url: string): Send {
  return async (method, path, headers, body) => {
    const reply = await fetch(url + path, { method, headers, body }).catch((cause: unknown) => {
      throw new Error(`No Watchpost answers at ${url}. Check --url, and that the server is running.`, { cause })
    })
    return { status: reply.status, text: await reply.text(), retryAfter: reply.headers.get('retry-after') }
  }
}

export function inProcess(app: FastifyInstance): Send {
  return async (method, url, headers, payload) => {
    const reply = await app.inject({ method, url, headers, payload })
    return { status: reply.statusCode, text: reply.body, retryAfter: reply.headers['retry-after'] }
  }
}

function read(text: string): { error?: { message?: string }; msg?: string } | undefined {
  try {
    return JSON.parse(text || '{}') as object
  } catch {
    return undefined
  }
}

export function collectorAt(send: Send, token: string): Collector {
  async function call<Reply>(method: Method, path: string, body: object | undefined, headers: Headers): Promise<Reply> {
    const allHeaders = body ? { ...headers, 'content-type': 'application/json' } : headers
    for (let attempt = 1; ; attempt++) {
      const { status, text, retryAfter } = await send(method, path, allHeaders, body && JSON.stringify(body))
      if ((status === 429 || status === 503) && attempt < ATTEMPTS) {
        await sleep((Number(retryAfter) || 1) * SECOND_MS)
        continue
      }
      const reply = read(text)
      if (status < 300 && reply) return reply as Reply
      if (headers.authorization && (status === 401 || status === 403)) {
        throw new Error("The server refused WATCHPOST_API_TOKEN. It must be the server's own, or an admin's API token.")
      }
      const reason = reply?.error?.message ?? reply?.msg ?? 'That is not an answer from Watchpost.'
      throw new Error(`${method} ${path} answered ${status}. ${reason}`)
    }
  }
  return {
    api: (method, path, body) => call(method, `/api/v1${path}`, body, { authorization: `Bearer ${token}` }),
    upload: async <Data>(path: string, body: object, headers = {}) =>
      (await call<{ data: Data }>('POST', path, body, headers)).data,
  }
}
