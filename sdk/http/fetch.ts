import { attempt } from '../../core/guard.js'
import { patch } from '../../core/patch.js'
import { BODY_WAIT_MS } from '../../protocol/agent.js'
import type { AgentHost } from '../host.js'
import { TRACE_HEADER, type Calls, type HttpCall, type Reading } from './call.js'

export function startFetch(host: AgentHost, calls: Calls): void {
  patch(host, window, 'fetch', (args) => {
    const init = args[1] as RequestInit | undefined
    // By its shape, since it may be a polyfill's or another frame's.
    const request = (args[0] as Request | undefined)?.method ? (args[0] as Request) : undefined
    // A Request stands in for its own body, which is not to be read.
    const body = init?.body || (request && !/^(GET|HEAD)$/.test(request.method) ? request : undefined)
    calls.fetching = undefined
    const call = calls.begin(init?.method || request?.method, request?.url || args[0], body)
    if (!call) return
    calls.fetching = call.href
    // Only a plain options object can be copied without loss.
    if (host.settings().trace && (!init || Object.getPrototypeOf(init) === Object.prototype)) {
      attempt(() => (args[1] = withTrace(call, request, init)))
    }

    const logFailure = (error?: Error) => {
      const isCancelled = error?.name === 'AbortError' || (init?.signal || request?.signal)?.aborted
      call.failed(error?.name === 'TimeoutError' ? 'timeout' : isCancelled ? 'cancelled' : 'network', [request, error])
    }

    return (result) => {
      calls.fetching = undefined
      const pending = result as Promise<Response>
      attempt(() =>
        pending.then(
          (response) => attempt(() => logResponse(host, call, response, request)),
          (error) => {
            attempt(() => logFailure(error))
            attempt(() => unmute(error))
          },
        ),
      )
      // That counts as handling it, so the page gets a promise whose rejection can still go unhandled.
      return attempt(() => pending.then())
    }
  })
}

function withTrace(call: HttpCall, request?: Request, init?: RequestInit): RequestInit | undefined {
  const headers = new Headers(init?.headers || request?.headers)
  const header = call.trace(headers.get(TRACE_HEADER))
  if (!header) return init
  headers.set(TRACE_HEADER, header)
  // Any options at all would reset a Request's referrer.
  return { referrer: request?.referrer, referrerPolicy: request?.referrerPolicy, ...init, headers }
}

/**
 * Chromium fires no `unhandledrejection` for an error made under a script from another origin, as a failed fetch's
 * now is. Setting the stack, even to the same text, makes it forget where the error came from.
 */
function unmute(error: Error): void {
  const { stack } = error
  if (stack) error.stack = stack
}

function logResponse(host: AgentHost, call: HttpCall, response: Response, request?: Request): void {
  const { status, statusText, headers } = response
  const responseSize = +headers.get('content-length')! || undefined
  const reading = call.answered({ status, statusText, responseSize }, [request, response])
  if (!reading.wants('') || !isFiniteText(headers.get('content-type'))) return reading.log()

  const copy = response.clone()
  // A polyfill has no stream, and holds the whole body already.
  const reader = copy.body?.getReader()
  let text: string | undefined
  const finish = host.defer(BODY_WAIT_MS, () => {
    // An open copy would keep the connection alive after the page cancels its own.
    reader?.cancel().catch(() => {})
    reading.log(text)
  })
  const read = async () => (text = await (reader ? readWanted(reader, reading) : copy.text()))
  const guardedFinish = () => attempt(finish)
  read().then(guardedFinish, guardedFinish)
}

async function readWanted(reader: ReadableStreamDefaultReader<Uint8Array>, { wants }: Reading): Promise<string> {
  const decoder = new TextDecoder()
  let text = ''
  while (wants(text)) {
    const { value } = await reader.read()
    if (!value) break
    text += decoder.decode(value, { stream: true })
  }
  return text
}

function isFiniteText(contentType: string | null): boolean {
  return !contentType || (/text|json|xml|urlencoded/.test(contentType) && !/stream|ndjson|jsonl|seq/.test(contentType))
}
