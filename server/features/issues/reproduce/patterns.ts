import type { InfoType, RecordFields } from '../../../../protocol/records.js'
import { REDACTED } from '../../../../protocol/redact.js'
import { bareMessage, foldValues, wordingOf } from '../../../records/wording.js'

const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

export interface Patterns {
  /** Regular expressions, one of which the message matches. */
  wordings: string[]
  /** A name that it also holds. */
  subject: string
}

/** A browser does not show a thrown object as the agent wrote it, so only the text before one is kept. */
const OBJECT = /[[{].*|^(Event "|Response \d|\(empty string\)).*/s

/** The browser reports these itself. The rest are known only to the agent. */
export function isUncaught(infoType: InfoType): boolean {
  return infoType === 'on_error' || infoType === 'unhandled_rejection'
}

/** What tells this error by its message, in any browser and with any ids. */
export function patternsOf({ errorMessage, errorName, infoType }: RecordFields['JS_ERROR']): Patterns {
  const { fault, subject } = wordingOf(errorMessage)
  if (fault) return { wordings: fault.wordings.map(({ source }) => source.replace(/^\^/, '')), subject }
  const text = errorName || !isUncaught(infoType) ? errorMessage : errorMessage.replace(OBJECT, '')
  const pieces = foldValues(bareMessage(text).replaceAll(REDACTED, '\0'), '\0').split('\0')
  return { wordings: [pieces.map(escape).join('.*?')], subject: '' }
}
