import { resolveAddress } from '../../core/dom.js'
import { newId } from '../../core/ids.js'
import { BODY_EMPTY, BODY_TOO_LONG, JUDGED_BODY_MAX } from '../../protocol/agent.js'
import { isFailedCall } from '../../protocol/failure.js'
import type { HttpResult, RecordDraft, RecordFields, RecordStamp } from '../../protocol/records.js'
import { cut } from '../../protocol/text.js'
import { keepsBodies } from '../admission.js'
import type { AgentHost } from '../host.js'
import { watchLeaving } from '../leaving.js'
import { isOwnAddress, recordableAddress } from '../resources.js'
import { startJudging } from './judge.js'
import { noteCall, type Fate } from './thrown.js'

export const TRACE_HEADER = 'traceparent'

export type Answer = Pick<RecordFields['HTTP_LOG'], 'status' | 'statusText' | 'responseSize'>

/** A reply whose head has come. */
export interface Reading {
  /** Whether more of the body is needed than `text`, which is what has been read so far. */
  wants(text: string): boolean
  log(text?: string): void
}

/** One request by fetch or XHR, from its start to its record. */
export interface HttpCall {
  href: string
  /** Takes the page's own trace header, if any. Gives the header to add, where one should be. */
  trace(existing?: string | null): string | undefined
  /** Each of these ends the call. `handles` are what the page holds of it, by which its error is known later. */
  answered(answer: Answer, handles: unknown[]): Reading
  failed(result: HttpResult, handles: unknown[]): void
}

export interface Calls {
  /** Gives nothing for a request that is not to be touched. */
  begin(method: unknown, url: unknown, body: unknown): HttpCall | undefined
  /** Set while `fetch` itself runs. An XHR to this address is then a polyfill's, and the same call. */
  fetching?: string
}

type Log = RecordDraft<'HTTP_LOG'> & Partial<RecordStamp>

/** The start of a JSON object or array, or nothing yet. Many servers send JSON under another content type. */
const MAY_BE_JSON = /^\s*([[{]|$)/

function mayTrace(host: AgentHost, { origin, pathname }: Pick<URL, 'origin' | 'pathname'>): boolean {
  const { trace, traceOrigins, tracePaths } = host.settings()
  // On any other origin, or after a redirect to one, the header would need a preflight, which may fail.
  const isAllowed = origin === location.origin || traceOrigins.includes(origin)
  return trace && isAllowed && (!tracePaths.length || tracePaths.some((path) => pathname.startsWith(path)))
}

function addBodies(log: Log, limit: number, request: unknown, reply?: string): void {
  const kept = (text: string) => (text.length >= limit ? BODY_TOO_LONG : text || BODY_EMPTY)
  // Streams, files and form data are never read.
  if (!request || typeof request === 'string' || request instanceof URLSearchParams) {
    log.requestText = kept(`${request || ''}`)
  }
  if (reply === undefined) return
  log.responseText = kept(reply)
  if (reply.length >= limit && isFailedCall(log.statusResult)) log.responseHead = cut(reply, limit)
}

export function startCalls(host: AgentHost): Calls {
  const { clock, options, settings } = host
  const beginWatching = watchLeaving(host)
  const beginJudging = startJudging(host)
  const randomId = () => newId(options.platform)

  const begin: Calls['begin'] = (method, url, body) => {
    const address = resolveAddress(url)
    const { href } = address
    if (href === calls.fetching || !host.isCollecting() || host.page.isPrivate(href) || isOwnAddress(host, href)) return
    const view = host.page.view()
    const startedAt = clock.elapsed()
    const judging = beginJudging(href, body)
    const endWatching = beginWatching()
    const fate: Fate = {}
    const log = {
      type: 'HTTP_LOG',
      happenTime: clock.now(),
      method: `${method || 'GET'}`.toUpperCase(),
      httpUrl: recordableAddress(href),
    } as Log

    /** Tells whether the page was being left. */
    const end = (handles: unknown[]) => {
      log.loadTime = Math.round(clock.elapsed() - startedAt)
      noteCall(handles, fate)
      return endWatching()
    }

    const setResult = (result: HttpResult) => {
      log.statusResult = result
      fate.id = isFailedCall(result) ? fate.id || randomId() : undefined
    }

    const emit = (reply?: string) =>
      judging.read(log.status, reply, (findings) => {
        setResult(findings?.statusResult || (log.status ? judging.resultOf(log.status) : log.statusResult))
        Object.assign(log, findings)
        // A page that forbids bodies is not overruled by a project that names a part of one.
        if (options.httpBodies === 'none') log.apiMessage = undefined
        if (keepsBodies(settings(), log)) addBodies(log, settings().bodyLimit, body, reply)
        if (fate.id) host.emitFailure({ ...log, id: fate.id }, view)
        else host.emit(log, view)
      })

    return {
      href,
      trace(existing) {
        const added =
          !existing && mayTrace(host, address) ? `00-${randomId()}${randomId()}-${randomId()}-01` : undefined
        log.traceId = (existing || added)?.split('-')[1]
        return added
      },
      failed(result, handles) {
        fate.wasLeft = end(handles) && result !== 'timeout'
        log.status = 0
        setResult(fate.wasLeft ? 'cancelled' : result)
        emit()
      },
      answered(answer, handles) {
        end(handles)
        Object.assign(log, answer)
        // The page may throw before the body has been read.
        setResult(judging.resultOf(log.status))
        return {
          wants: (text) =>
            (keepsBodies(settings(), log) && text.length <= settings().bodyLimit) ||
            (judging.needsReply() && text.length <= JUDGED_BODY_MAX && MAY_BE_JSON.test(text)),
          log: emit,
        }
      },
    }
  }

  const calls: Calls = { begin }
  return calls
}
