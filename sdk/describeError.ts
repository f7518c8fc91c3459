import { attempt } from '../core/guard.js'
import { stringify } from '../core/json.js'
import { toJson } from '../core/toJson.js'
import { ERROR_CAUSES_MAX, ERROR_UNPARSEABLE } from '../protocol/agent.js'
import {
  ERROR_MESSAGE_MAX,
  ERROR_STACK_MAX,
  INNER_ERRORS_MAX,
  INNER_STACK_MAX,
  LABEL_MAX,
  SHORT_MESSAGE_MAX,
} from '../protocol/limits.js'
import type { RecordFields } from '../protocol/records.js'
import { redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'

export type ErrorFields = Pick<
  RecordFields['JS_ERROR'],
  'errorName' | 'errorMessage' | 'simpleErrorMessage' | 'errorStack' | 'innerErrors' | 'innerErrorCount'
>

/** By shape as well, since an error from another frame is no instance of ours. */
export function isError(value: unknown): value is Error {
  return value instanceof Error || (typeof (value as Error)?.stack === 'string' && 'message' in (value as Error))
}

/** Any value as one line that says what it was. */
export function describeValue(value: unknown): string {
  if (isError(value)) return `${value.message || value.name}`
  if (value instanceof Event) {
    const { localName, src, href, url, responseURL } = (value.target || {}) as Record<string, string | undefined>
    const parts = [`Event "${value.type}"`, localName && `on <${localName}>`, src || href || url || responseURL]
    return [...parts, (value as ErrorEvent).message].filter(Boolean).join(' ')
  }
  if (typeof Response !== 'undefined' && value instanceof Response) return `Response ${value.status} ${value.url}`
  if (value && typeof value === 'object') return stringify(toJson(value)) || ERROR_UNPARSEABLE
  return String(value).trim() || '(empty string)'
}

/** V8 starts a stack with the whole message, which could leave no room for frames. Other engines leave it out. */
function stackOf(value: unknown): string {
  if (!isError(value)) return cut(describeValue(value), LABEL_MAX)
  const { name, message, stack = '' } = value
  const short = cut(`${message}`, LABEL_MAX)
  return message && stack.includes(`: ${message}`)
    ? stack.replace(`: ${message}`, () => `: ${short}`)
    : stack.startsWith(`${name}\n`)
      ? stack
      : `${name}: ${short}\n${stack}`.trim()
}

function stackWithCauses(error: Error): string {
  const chain: unknown[] = [error]
  while (chain.length <= ERROR_CAUSES_MAX) {
    const last = chain[chain.length - 1] as AggregateError
    const cause = isError(last) ? (last.cause ?? last.errors?.[0]) : undefined
    if (cause == null || chain.includes(cause)) break
    chain.push(cause)
  }
  const separator = '\nCaused by: '
  const share = chain.length > 1 ? Math.floor(ERROR_STACK_MAX / chain.length) - separator.length : ERROR_STACK_MAX
  return chain.map((each) => cut(stackOf(each), share)).join(separator)
}

/** What an `AggregateError` holds, also where it is a cause or inside another. */
function innerErrorsOf(error: Error): Partial<ErrorFields> {
  const visited: unknown[] = [error]
  const innerErrors: string[] = []
  let innerErrorCount = 0
  for (const each of visited) {
    const { errors, cause } = isError(each) ? (each as AggregateError) : ({} as AggregateError)
    const inner: unknown[] = Array.isArray(errors) ? errors : []
    const kept = inner.slice(0, INNER_ERRORS_MAX - innerErrors.length)
    innerErrorCount += inner.length
    for (const one of kept) innerErrors.push(redact(cut(stackOf(one), INNER_STACK_MAX)))
    for (const next of [...kept, cause]) {
      if (next && !visited.includes(next) && visited.length <= INNER_ERRORS_MAX + ERROR_CAUSES_MAX) visited.push(next)
    }
  }
  return innerErrorCount ? { innerErrors, innerErrorCount } : {}
}

export function describeError(value: unknown, message?: string): ErrorFields {
  const errorMessage = cut(message ?? attempt(() => describeValue(value)) ?? ERROR_UNPARSEABLE, ERROR_MESSAGE_MAX)
  return {
    errorMessage,
    simpleErrorMessage: cut(errorMessage, SHORT_MESSAGE_MAX),
    ...attempt(
      () => isError(value) && { errorName: cut(`${value.name}`, LABEL_MAX), errorStack: stackWithCauses(value) },
    ),
    ...attempt(() => isError(value) && innerErrorsOf(value)),
  }
}

/** The addresses of the scripts in a stack, innermost first. */
export function scriptsIn(stack = ''): string[] {
  return stack.match(/[a-z-]+:\/\/\S+?(?=:\d+:\d+\)?$)/gm) || []
}

/** The build plugin's ids for the scripts in a stack. Each key of its table is a stack captured in one chunk. */
export function debugIdsFor(stack = ''): Record<string, string> | undefined {
  const table = (window as { __watchpostDebugIds?: Record<string, string> }).__watchpostDebugIds
  let found: Record<string, string> | undefined
  for (const [captured, id] of Object.entries(table || {})) {
    const [script] = scriptsIn(captured)
    if (script && stack.includes(`${script}:`)) (found ||= {})[redact(script)] = id
  }
  return found
}
