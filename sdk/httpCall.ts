import { newId } from '../core/ids.js'
import { BODY_EMPTY, BODY_TOO_LONG } from '../protocol/agent.js'
import { isFailedCall } from '../protocol/failure.js'
import type { HttpResult, RecordFields } from '../protocol/records.js'
import { keepsBodies } from './admission.js'
import type { AgentHost } from './host.js'
import { isOwnAddress, recordableAddress } from './resources.js'

export const TRACE_HEADER = 'traceparent'

export type Outcome = Pick<
  RecordFields['HTTP_LOG'],
  'status' | 'statusText' | 'statusResult' | 'responseText' | 'responseSize'
>

/** One request by fetch or XHR, from its start to its record. */
export interface HttpCall {
  /** Takes the page's own trace header, if any. Gives the header to add, where one should be. */
  trace(existing?: string | null): string | undefined
  /** Stops the clock, and gives the function that logs the call, which may wait for the body. */
  end(): (outcome: Outcome) => void
}

export function resultOf(status: number): HttpResult {
  return status >= 400 ? 'error' : 'ok'
}

/** Gives nothing for a request that is not to be touched. */
export function beginCall(host: AgentHost, method: unknown, url: unknown, body: unknown): HttpCall | undefined {
  const { href, origin } = new URL(url as string, document.baseURI)
  if (!host.isCollecting() || host.page.isPrivate(href) || isOwnAddress(host, href)) return
  const { clock, options } = host
  const view = host.page.view()
  const happenTime = clock.now()
  const startedAt = clock.elapsed()
  let traceId: string | undefined

  const bodyText = (text?: string) =>
    text === undefined ? text : text.length >= host.settings().bodyLimit ? BODY_TOO_LONG : text || BODY_EMPTY

  return {
    trace(existing) {
      const { trace, traceOrigins } = host.settings()
      const id = () => newId(options.platform)
      // On any other origin the header would need a preflight, which may fail.
      const isWanted = !existing && trace && (origin === location.origin || traceOrigins.includes(origin))
      const added = isWanted ? `00-${id()}${id()}-${id()}-01` : undefined
      traceId = (existing ?? added)?.split('-')[1]
      return added
    },
    end() {
      const loadTime = Math.round(clock.elapsed() - startedAt)
      return (outcome) => {
        const keeps = keepsBodies(host.settings(), outcome.statusResult)
        // Streams, files and form data are never read.
        const isText = body == null || typeof body === 'string' || body instanceof URLSearchParams
        const emit = isFailedCall(outcome.statusResult) ? host.emitFailure : host.emit
        emit(
          {
            type: 'HTTP_LOG',
            happenTime,
            method: `${method ?? 'GET'}`.toUpperCase(),
            httpUrl: recordableAddress(href),
            loadTime,
            traceId,
            ...outcome,
            requestText: keeps && isText ? bodyText(`${body ?? ''}`) : undefined,
            responseText: keeps ? bodyText(outcome.responseText) : undefined,
          },
          view,
        )
      }
    },
  }
}
