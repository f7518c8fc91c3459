/** Reduces an error's message to what stays the same across browsers, builds and visitors. */
import { FAULTS, NOT_A_FUNCTION, type Fault } from './faults.js'

/** Browsers' own messages are short, and some of their patterns take time by the square of what they are given. */
const WORDING_MAX = 400

/** Minifiers rename variables to this length or less, and leave properties alone. */
export const MINIFIED_NAME_MAX = 3

const VARYING = new RegExp(
  [
    /[a-z][a-z+-]{1,20}:\/\/[^\s"')]+/,
    /[\w.+-]{1,64}@[\w-]+\.[\w.-]+/,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/,
    /\b(?=[a-z_]{0,64}\d)\w{6,}|\b[\da-f]{8,}\b|\b(?=[a-f]{0,4}\d)[\da-f]{2,5}\b/,
    /(?:(?<![\w-])-)?\d+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
)

/** Marks each address, id and number with `mark`. React's error number stays, being all that its message says. */
export function foldValues(message: string, mark = '0'): string {
  const react = /^Minified React error #\d+/.exec(message)
  if (react) return react[0]
  const [first, ...rest] = message.replace(VARYING, '\0').split(/\0(?:[.,:T-]?\0)*/)
  return [first, ...rest].join(mark)
}

export interface Wording {
  /** Set when it is one of the browsers' own messages. */
  fault?: Fault
  /** The property or name at fault, where the message has one that outlasts minifying. */
  subject: string
  text: string
}

function subjectOf(fault: Fault, captured = ''): string {
  const last = captured.split('.').at(-1)!
  // Of a missing callback, Chrome gives only the value.
  const isNameless =
    fault.name === NOT_A_FUNCTION &&
    last === captured &&
    (last.length <= MINIFIED_NAME_MAX || /^(undefined|null)$/.test(last))
  // Of an index, Safari gives only the expression.
  return /^[\p{L}_$][\p{L}\d_$-]*$/u.test(last) && !isNameless ? last : ''
}

/** Without the `Uncaught TypeError: ` that `window.onerror` and some agents put first. Webfunny's says the name twice. */
export function bareMessage(message: string): string {
  return message
    .trim()
    .replace(/^\w{0,40}Error: (?=Uncaught )/, '')
    .replace(/^(?:Uncaught (?:\(in promise\) |exception: )?)?(?:\w{0,40}Error: )?/i, '')
}

export function wordingOf(message: string): Wording {
  const bare = bareMessage(message)
  for (const fault of FAULTS) {
    for (const wording of fault.wordings) {
      const match = wording.exec(bare.slice(0, WORDING_MAX))
      if (!match) continue
      const subject = subjectOf(fault, match[1])
      return { fault, subject, text: `${fault.name} ${subject && foldValues(subject)}` }
    }
  }
  return { subject: '', text: foldValues(bare.normalize('NFKC')).replace(/\s+/g, ' ') }
}
