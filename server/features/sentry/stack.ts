/** Writes Sentry's parsed exceptions as our agent would have written them, so that the two are grouped alike. */
import { ERROR_CAUSES_MAX } from '../../../protocol/agent.js'
import { ERROR_STACK_MAX, INNER_ERRORS_MAX, INNER_STACK_MAX, LABEL_MAX } from '../../../protocol/limits.js'
import type { RecordFields } from '../../../protocol/records.js'
import { cut } from '../../../protocol/text.js'
import { CAUSE } from '../../records/stack.js'
import { objectIn, objectsIn, textIn, wholeIn, type Raw } from './loose.js'

/** The SDKs link five by default. */
const EXCEPTIONS_MAX = 100
/** The browser SDK adds the host to the browsers' own words for a failed fetch. */
const ADDED_HOST = /^(Failed to fetch|Load failed|NetworkError when attempting to fetch resource\.) \([^ ]*\)$/

export interface Thrown {
  /** Empty for what was no `Error`. */
  name: string
  message: string
  /** Outermost first. */
  frames: Raw[]
  mechanism: Raw
}

type Stacks = Pick<RecordFields['JS_ERROR'], 'errorStack' | 'innerErrors' | 'innerErrorCount'>

function readException(exception: Raw): Thrown {
  const name = textIn(exception.type)
  const value = textIn(exception.value)
  return {
    name,
    message: value === 'No error message' || !value ? name : value.replace(ADDED_HOST, '$1'),
    frames: objectsIn(objectIn(exception.stacktrace).frames),
    mechanism: objectIn(exception.mechanism),
  }
}

/** The error that was caught, and then those linked to it, each after its parent. */
export function exceptionsOf(event: Raw): Thrown[] {
  return objectsIn(event.exception).slice(-EXCEPTIONS_MAX).map(readException).reverse()
}

export const scriptOf = (frame: Raw): string => textIn(frame.abs_path) || textIn(frame.filename)

const oneLine = (text: string): string => text.replace(/\s+/g, ' ')

function frameLine(frame: Raw, isV8: boolean): string {
  const name = oneLine(textIn(frame.function)).replace(/^\?$/, '').replace(/\.\?$/, '.<anonymous>')
  const numbers = [frame.lineno, frame.colno].map(wholeIn).filter(Boolean)
  const place = [oneLine(scriptOf(frame)) || '<anonymous>', ...numbers].join(':')
  if (!isV8) return `${name}@${place}`
  return name ? `    at ${name} (${place})` : `    at ${place}`
}

/** Only whole frames are kept, since a cut one would give a wrong line. */
function written({ name, message, frames }: Thrown, isV8: boolean, max: number): string {
  let text = oneLine([cut(name, LABEL_MAX), message !== name && cut(message, LABEL_MAX)].filter(Boolean).join(': '))
  for (const frame of frames.toReversed()) {
    const line = frameLine(frame, isV8)
    if (text.length + line.length >= max) break
    text += `\n${line}`
  }
  return text
}

const isInner = ({ mechanism }: Thrown): boolean => textIn(mechanism.source).startsWith('errors[')

/** An error's `cause`, or else the first that it aggregates. Without ids, each is the cause of the one before it. */
function causeOf(error: Thrown, all: Thrown[]): Thrown | undefined {
  const later = all.slice(all.indexOf(error) + 1)
  const id = error.mechanism.exception_id
  if (id === undefined) return later[0]
  const children = later.filter(({ mechanism }) => mechanism.parent_id === id)
  return children.find((child) => !isInner(child)) ?? children[0]
}

export function stacksOf(all: [Thrown, ...Thrown[]], isV8: boolean): Stacks {
  const chain = [all[0]]
  for (let cause = causeOf(all[0], all); cause && chain.length <= ERROR_CAUSES_MAX; cause = causeOf(cause, all)) {
    chain.push(cause)
  }
  const share = Math.floor(ERROR_STACK_MAX / chain.length) - CAUSE.length
  const inner = all.filter(isInner)
  return {
    errorStack: chain.map((error) => written(error, isV8, share)).join(CAUSE),
    ...(inner.length > 0 && {
      innerErrors: inner.slice(0, INNER_ERRORS_MAX).map((error) => written(error, isV8, INNER_STACK_MAX)),
      innerErrorCount: inner.length,
    }),
  }
}
