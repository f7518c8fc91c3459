import { patch } from '../core/patch.js'
import { toJson } from '../core/toJson.js'
import { LABEL_MAX } from '../protocol/limits.js'
import { isHarmlessNotice } from '../protocol/notices.js'
import type { Fields, InfoType } from '../protocol/records.js'
import { cut } from '../protocol/text.js'
import { describeError, describeValue, isError } from './describeError.js'
import { formatConsole } from './formatConsole.js'
import type { AgentHost } from './host.js'
import { startResources } from './resources.js'

export interface CaptureOptions {
  /** Errors with the same fingerprint are one issue. */
  fingerprint?: string
  /** Anything that helps to explain the error. It is redacted and limited in size. */
  context?: Record<string, unknown>
}

export interface ErrorReporter {
  captureError(error: unknown, options?: CaptureOptions, infoType?: InfoType): void
  /** Takes an `error` or `unhandledrejection` event that the snippet caught at that address. */
  captureEvent(event: Event, address: string): void
}

export function startErrors(host: AgentHost): ErrorReporter {
  const reported = new WeakSet<object>()
  const reportResource = startResources(host)
  let busy = false

  const report = (infoType: InfoType, error: unknown, extra?: object, message?: string, view = host.page.view()) => {
    // The page's `beforeSend` may itself log or capture an error.
    if (busy) return
    busy = true
    try {
      if (Object(error) === error) reported.add(error as object)
      const fields = { infoType, ...describeError(error, message), ...extra }
      if (!isHarmlessNotice(fields.errorMessage)) host.emitFailure({ type: 'JS_ERROR', ...fields }, view)
    } finally {
      busy = false
    }
  }

  const captureEvent = (event: Event) => {
    if (event.type !== 'error') return report('unhandled_rejection', (event as PromiseRejectionEvent).reason)
    if (event.target instanceof Element) return reportResource(event.target)
    if (!('message' in event)) return
    const { error, message, filename, lineno, colno } = event as ErrorEvent
    const fields = describeError(error ?? message)
    // A thrown string or a syntax error has no frames, but the event knows the place.
    const needsPlace = filename && !/:\d+:\d+/.test(fields.errorStack ?? '')
    const place = `${fields.errorStack ?? fields.simpleErrorMessage}\n    at ${filename}:${lineno}:${colno}`
    if (Object(error) === error) reported.add(error)
    report('on_error', '', { ...fields, ...(needsPlace && { errorStack: place }) })
  }

  host.listen('error unhandledrejection', captureEvent)
  patch(host, console, 'error', (args) => {
    if (busy || !args.length) return
    const error = args.find(isError)
    if (!error) return report('console_error', '', undefined, formatConsole(args, describeValue))
    // React and many handlers log an error and then report or rethrow it. That is one error, best told by the latter.
    const view = host.page.view()
    host.defer(0, () => reported.has(error) || report('console_error', error, undefined, undefined, view))
  })

  return {
    captureEvent: (event, address) => void (host.page.isPrivate(address) || captureEvent(event)),
    captureError(error, { fingerprint, context } = {}, infoType = 'captured') {
      report(infoType, error, {
        fingerprint: fingerprint && cut(`${fingerprint}`, LABEL_MAX),
        context: context && (toJson({ ...context }) as Fields),
      })
    },
  }
}
