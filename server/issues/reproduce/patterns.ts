import type { RecordFields } from '../../../protocol/records.js'
import { REDACTED } from '../../../protocol/redact.js'
import { bareMessage, foldValues, wordingOf } from '../wording.js'

const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/**
 * Regular expressions that a message must all match to be this error, in any browser and with any ids.
 * A browser words a thrown object differently each time that it is shown, so that gives none: any error counts.
 */
export function patternsOf({ errorMessage, errorName, infoType }: RecordFields['JS_ERROR']): string[] {
  const { fault, subject } = wordingOf(errorMessage)
  if (fault) {
    const wordings = fault.wordings.map(({ source }) => source.replace(/^\^/, '')).join('|')
    return subject ? [wordings, escape(subject)] : [wordings]
  }
  const isShownAsIs = errorName || infoType === 'captured' || !/[[{]|^Event "|^Response \d|^\(empty/.test(errorMessage)
  const text = isShownAsIs
    ? bareMessage(errorMessage)
    : infoType === 'console_error'
      ? errorMessage.split(/[[{]/)[0]!.trim()
      : ''
  const pieces = foldValues(text.replaceAll(REDACTED, '\0'), '\0').split('\0')
  return text ? [pieces.map(escape).join('.*?')] : []
}
