import { patch } from '../core/patch.js'
import type { HttpResult } from '../protocol/records.js'
import { keepsBodies } from './admission.js'
import type { AgentHost } from './host.js'
import { TRACE_HEADER, beginCall, resultOf } from './httpCall.js'

interface Opened {
  method: unknown
  url: unknown
  traceHeader?: string
  /** Set while the request is in flight. */
  finish?(eventType: string): void
}

const FAILURES: Record<string, HttpResult> = { abort: 'cancelled', timeout: 'timeout', error: 'network' }

export function startXhr(host: AgentHost): void {
  const { prototype } = XMLHttpRequest
  const requests = new WeakMap<XMLHttpRequest, Opened>()

  patch(host, prototype, 'open', ([method, url], xhr) => {
    // A page that reuses the object from its own handler gets here before our listener has run.
    const previous = requests.get(xhr)
    requests.set(xhr, { method, url })
    previous?.finish?.(xhr.readyState < 4 ? 'abort' : xhr.status ? 'load' : 'error')
  })

  patch(host, prototype, 'setRequestHeader', ([name, value], xhr) => {
    if (`${name}`.toLowerCase() === TRACE_HEADER) requests.get(xhr)!.traceHeader = `${value}`
  })

  patch(host, prototype, 'send', ([body], xhr) => {
    const opened = requests.get(xhr)
    const call = opened && !opened.finish && beginCall(host, opened.method, opened.url, body)
    if (!call) return
    const header = call.trace(opened.traceHeader)
    if (header) xhr.setRequestHeader(TRACE_HEADER, header)

    const finish = (opened.finish = (eventType: string, size?: number) => {
      stopListening()
      opened.finish = undefined
      const failure = FAILURES[eventType]
      if (failure) return call.end()({ status: 0, statusResult: failure })
      const statusResult = resultOf(xhr.status)
      const responseText = keepsBodies(host.settings(), statusResult) ? readText(xhr) : undefined
      call.end()({ status: xhr.status, statusText: xhr.statusText, statusResult, responseText, responseSize: size })
    })
    const stopListening = host.listen<ProgressEvent>(
      'load error abort timeout',
      // After a reuse, the earlier request's event arrives while this one has only just been opened.
      (event) => xhr.readyState !== 1 && finish(event.type, event.loaded),
      xhr,
    )
    // A synchronous request that fails throws instead of firing an event.
    host.after(0, () => xhr.readyState === 4 && opened.finish?.(xhr.status ? 'load' : 'error'))
  })
}

/** Reading `responseText` throws for any other response type. */
function readText(xhr: XMLHttpRequest): string | undefined {
  if (xhr.responseType === 'json') return xhr.response === null ? '' : JSON.stringify(xhr.response)
  return !xhr.responseType || xhr.responseType === 'text' ? xhr.responseText : undefined
}
