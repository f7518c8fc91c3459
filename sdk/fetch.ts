import { attempt } from '../core/guard.js'
import { patch } from '../core/patch.js'
import { BODY_WAIT_MS } from '../protocol/agent.js'
import { keepsBodies } from './admission.js'
import type { AgentHost } from './host.js'
import { TRACE_HEADER, beginCall, resultOf, type HttpCall, type Outcome } from './httpCall.js'

export function startFetch(host: AgentHost): void {
  let isLeaving = false
  host.listen('pagehide pageshow', (event) => (isLeaving = event.type === 'pagehide'))

  patch(host, window, 'fetch', (args) => {
    const init = args[1] as RequestInit | undefined
    const request = args[0] instanceof Request ? args[0] : undefined
    // A Request stands in for its own body, which is not to be read.
    const body = init?.body ?? (request && !/^(GET|HEAD)$/.test(request.method) ? request : undefined)
    const call = beginCall(host, init?.method ?? request?.method, request?.url ?? args[0], body)
    if (!call) return
    // Only a plain options object can be copied without loss.
    if (host.settings().trace && (!init || Object.getPrototypeOf(init) === Object.prototype)) {
      const headers = new Headers(init?.headers ?? request?.headers)
      const header = call.trace(headers.get(TRACE_HEADER))
      if (header) {
        headers.set(TRACE_HEADER, header)
        // Any options at all would reset a Request's referrer.
        args[1] = { referrer: request?.referrer, referrerPolicy: request?.referrerPolicy, ...init, headers }
      }
    }

    const logFailure = (error?: Error) => {
      const isCancelled = isLeaving || error?.name === 'AbortError' || (init?.signal ?? request?.signal)?.aborted
      const statusResult = error?.name === 'TimeoutError' ? 'timeout' : isCancelled ? 'cancelled' : 'network'
      call.end()({ status: 0, statusResult })
    }

    return (result) => {
      const pending = result as Promise<Response>
      pending.then(
        (response) => attempt(() => logResponse(host, call, response)),
        (error) => {
          attempt(() => logFailure(error))
          attempt(() => unmute(error))
        },
      )
      // That counts as handling it, so the page gets a promise whose rejection can still go unhandled.
      return pending.then()
    }
  })
}

/**
 * Chromium fires no `unhandledrejection` for an error made under a script from another origin, as a failed fetch's
 * now is. Setting the stack, even to the same text, makes it forget where the error came from.
 */
function unmute(error: Error): void {
  const { stack } = error
  if (stack) error.stack = stack
}

function logResponse(host: AgentHost, call: HttpCall, response: Response): void {
  const log = call.end()
  const { status, statusText, headers } = response
  const responseSize = +headers.get('content-length')! || undefined
  const outcome: Outcome = { status, statusText, statusResult: resultOf(status), responseSize }
  const settings = host.settings()
  if (!keepsBodies(settings, outcome.statusResult) || !isFiniteText(headers.get('content-type'))) return log(outcome)

  const reader = response.clone().body?.getReader()
  const finish = host.defer(BODY_WAIT_MS, () => {
    // An open copy would keep the connection alive after the page cancels its own.
    reader?.cancel().catch(() => {})
    log(outcome)
  })
  const read = async () => {
    const decoder = new TextDecoder()
    let text = ''
    for (let part; text.length < settings.bodyLimit && (part = (await reader?.read())?.value);) {
      text += decoder.decode(part, { stream: true })
    }
    outcome.responseText = text
  }
  read()
    .finally(finish)
    .catch(() => {})
}

function isFiniteText(contentType: string | null): boolean {
  return !contentType || (/text|json|xml|urlencoded/.test(contentType) && !/stream|ndjson|jsonl|seq/.test(contentType))
}
