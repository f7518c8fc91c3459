/** What an event says went wrong, without the words and frames that the SDK makes up for what was no `Error`. */
import { ERROR_MESSAGE_MAX } from '../../../protocol/limits.js'
import type { InfoType } from '../../../protocol/records.js'
import { cut } from '../../../protocol/text.js'
import { objectIn, textIn, type Raw } from './loose.js'
import type { Thrown } from './stack.js'

const REJECTED_VALUE = /^Non-Error promise rejection captured with value: /
const THROWN_OBJECT = /^Object captured as (exception|promise rejection) with keys: /
const DOM_EXCEPTION = /^([A-Z]\w{1,40}Error): (.*)$/s

/** By the end of the mechanism's type, whose start has changed between versions of the SDKs. */
const INFO_TYPES: [RegExp, InfoType][] = [
  [/onunhandledrejection$/, 'unhandled_rejection'],
  [/console$/, 'console_error'],
  [/\breact\b/, 'react'],
  [/\bvue\b/, 'vue'],
]

/** The browser SDK's wrappers put their mechanism on the deepest cause, and not on the error that they caught. */
export function infoTypeOf(error: Thrown, linked: Thrown[]): InfoType {
  const { type, handled } = (linked.find(({ mechanism }) => mechanism.handled === false) ?? error).mechanism
  const known = INFO_TYPES.find(([pattern]) => pattern.test(textIn(type)))
  return known?.[1] ?? (handled === false ? 'on_error' : 'captured')
}

function messageOf(event: Raw): string {
  const { formatted, message, params } = objectIn(event.logentry ?? event.message)
  const values: unknown[] = Array.isArray(params) ? params : []
  let next = 0
  const fill = (mark: string): string => cut(textIn(values[next++]), ERROR_MESSAGE_MAX) || mark
  return textIn(event.message) || textIn(formatted) || cut(textIn(message), ERROR_MESSAGE_MAX).replace(/%s/g, fill)
}

export function mainError(event: Raw, caught: Thrown | undefined): Thrown {
  if (!caught) return { name: '', message: messageOf(event), frames: [], mechanism: {} }
  const { name, message, mechanism } = caught
  const bare = { name: '', frames: [], mechanism }
  if (REJECTED_VALUE.test(message)) return { ...bare, message: message.replace(REJECTED_VALUE, '') }
  const serialized = objectIn(event.extra).__serialized__
  if (serialized && THROWN_OBJECT.test(message)) return { ...bare, message: JSON.stringify(serialized) }
  if (!mechanism.synthetic) return { ...caught, message: message || messageOf(event) }

  // A `DOMException` without a stack comes as a message that begins with its name.
  const [, domName, domMessage] = (name && DOM_EXCEPTION.exec(message)) || []
  if (domName) return { ...bare, name: domName, message: domMessage! }
  // Where the SDK's wrapper caught it, the frames are the wrapper's.
  const frames = /browserapierrors|^instrument$/.test(textIn(mechanism.type)) ? [] : caught.frames
  return { name: name === 'Error' ? '' : name, message: message || messageOf(event), frames, mechanism }
}
