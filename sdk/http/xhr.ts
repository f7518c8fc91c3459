import { stringify } from '../../core/json.js'
import { patch } from '../../core/patch.js'
import { JUDGED_BODY_MAX } from '../../protocol/agent.js'
import type { HttpResult } from '../../protocol/records.js'
import type { AgentHost } from '../host.js'
import { TRACE_HEADER, type Calls } from './call.js'

interface Opened {
  method: unknown
  url: unknown
  traceHeader?: string
  /** Set while the request is in flight. */
  finish?(eventType: string): void
}

const FAILURES: Record<string, HttpResult> = { abort: 'cancelled', timeout: 'timeout', error: 'network' }

export function startXhr(host: AgentHost, calls: Calls): void {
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
    const call = opened && !opened.finish && calls.begin(opened.method, opened.url, body)
    if (!call) return
    const header = call.trace(opened.traceHeader)
    if (header) xhr.setRequestHeader(TRACE_HEADER, header)

    const finish = (opened.finish = (eventType: string, size?: number) => {
      stopListening()
      opened.finish = undefined
      const failure = FAILURES[eventType]
      if (failure) return call.failed(failure, [xhr])
      const reading = call.answered({ status: xhr.status, statusText: xhr.statusText, responseSize: size }, [xhr])
      reading.log(reading.wants('') ? readText(xhr, size) : undefined)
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
function readText(xhr: XMLHttpRequest, bytes = 0): string | undefined {
  if (!xhr.responseType || xhr.responseType === 'text') return xhr.responseText
  // Writing a large reply out again would hold up the page. A character takes up to three bytes.
  if (xhr.responseType !== 'json' || (xhr.status < 400 && bytes > 3 * JUDGED_BODY_MAX)) return
  return xhr.response === null ? '' : stringify(xhr.response)
}
