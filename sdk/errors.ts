import { attempt } from '../core/guard.js'
import { patch } from '../core/patch.js'
import { toJson } from '../core/toJson.js'
import { ERROR_CAUSES_MAX } from '../protocol/agent.js'
import { LABEL_MAX } from '../protocol/limits.js'
import { isHarmlessNotice } from '../protocol/notices.js'
import { cleanProjectId } from '../protocol/projectId.js'
import type { Fields, InfoType, RecordFields } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { describeError, describeValue, isError } from './describeError.js'
import { formatConsole } from './formatConsole.js'
import type { AgentHost } from './host.js'
import { callBehind } from './http/thrown.js'
import { unlessLeaving } from './leaving.js'
import { startResources } from './resources.js'
import { ownsAddress, ownsStack } from './widgets.js'

export interface CaptureOptions {
  /** Errors with the same fingerprint are one issue. */
  fingerprint?: string
  /** Anything that helps to explain the error. It is redacted and limited in size. */
  context?: Record<string, unknown>
  /** The name of the component in which it was thrown. */
  component?: string
  /** On a page with widgets, whose error this is. By default the stack decides. */
  project?: string
}

export interface ErrorReporter {
  captureError(error: unknown, options?: CaptureOptions, infoType?: InfoType): void
  /** Takes an `error` or `unhandledrejection` event that was caught at that address before the agent started. */
  captureEvent(event: Event, address: string): void
}

type ErrorRecord = RecordFields['JS_ERROR']

export function startErrors(host: AgentHost): ErrorReporter {
  const reported = new WeakSet<object>()
  const reportResource = startResources(host, (address) => ownsAddress(host, address))
  let busy = false

  const report = (error: unknown, fields: ErrorRecord, project?: string, view = host.page.view()) => {
    if (Object(error) === error) reported.add(error as object)
    const call = attempt(() => callBehind(error, ERROR_CAUSES_MAX))
    const isOurs = project ? cleanProjectId(project) === host.options.project : ownsStack(host, fields.errorStack)
    // The page's `beforeSend` may itself log or capture an error.
    if (busy || !isOurs || call?.wasLeft || isHarmlessNotice(fields.errorMessage)) return
    busy = true
    attempt(() => host.emitFailure({ type: 'JS_ERROR', ...fields, callId: call?.id }, view))
    busy = false
  }

  const captureEvent = (event: Event) => {
    if (event.type !== 'error') {
      const { reason } = event as PromiseRejectionEvent
      const fields = { infoType: 'unhandled_rejection', ...describeError(reason) } as const
      return unlessLeaving(host, fields.errorMessage.includes('imported module'), () => report(reason, fields))
    }
    if (event.target instanceof Element) return reportResource(event.target)
    if (!('message' in event)) return
    const { error, message, filename, lineno, colno } = event as ErrorEvent
    const fields = describeError(error ?? message)
    // A thrown string or a syntax error has no frames, but the event knows the place.
    if (filename && !/:\d+:\d+/.test(fields.errorStack || '')) {
      fields.errorStack = `${fields.errorStack || fields.simpleErrorMessage}\n    at ${filename}:${lineno}:${colno}`
    }
    report(error, { infoType: 'on_error', ...fields })
  }

  const captureLogged = (args: unknown[]) => {
    if (busy || !args.length) return
    const infoType = 'console_error'
    const error = args.find((arg) => isError(arg) || reported.has(arg as object))
    if (!error) return report('', { infoType, ...describeError('', formatConsole(args, describeValue)) })
    // React and many handlers log an error and then report or rethrow it. That is one error, best told by the latter.
    const view = host.page.view()
    host.defer(0, () => reported.has(error) || report(error, { infoType, ...describeError(error) }, undefined, view))
  }

  host.listen('error unhandledrejection', captureEvent)
  patch(host, console, 'error', captureLogged)

  return {
    captureEvent: (event, address) => void (host.page.isPrivate(address) || captureEvent(event)),
    captureError(error, { fingerprint, context, component, project } = {}, infoType = 'captured') {
      const label = (text?: string) => text && cut(`${text}`, LABEL_MAX)
      const fields = {
        infoType,
        ...describeError(error),
        fingerprint: label(fingerprint),
        component: label(component),
        context: context && (toJson({ ...context }) as Fields),
      }
      report(error, fields, project)
    },
  }
}
