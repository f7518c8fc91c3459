/** Reduces an error's message to what stays the same across browsers, builds and visitors. */

interface Fault {
  name: string
  /** Chrome's words, then Firefox's and Safari's. A capture is the name or expression at fault. */
  wordings: RegExp[]
  /** The cause is outside the code, and only some browsers give a stack. */
  placeless?: boolean
}

export const NULLISH = 'nullish'
export const RECURSION = 'recursion'

const FAULTS: Fault[] = [
  {
    name: NULLISH,
    wordings: [
      /^Cannot (?:read|set) properties of (?:undefined|null) \((?:reading|setting) '(.*)'\)/,
      /^Cannot (?:read|set|destructure) property '(.*?)' of /,
      /^can't access property "?(.*?)"?(?:, .* is| of) (?:undefined|null)$/,
      /^\S+ is (?:undefined|null)$/,
      /^(?:undefined|null) is not an object \(evaluating '(?:[^=]*(\.[\w$]+)(?:\(.*\)| ?=.*)?|.*)'\)/,
      /^Right side of assignment cannot be destructured/,
    ],
  },
  { name: 'not a function', wordings: [/^(\S+|\(intermediate value\)\S*) is not a function/] },
  { name: 'not a constructor', wordings: [/^\S+ is not a constructor/] },
  { name: 'not iterable', wordings: [/^.{1,80} is not iterable/] },
  { name: 'not defined', wordings: [/^(\S+) is not defined$/, /^Can't find variable: (\S+)/] },
  {
    name: 'uninitialised',
    wordings: [
      /^Cannot access '.*' before initialization/,
      /^can't access lexical declaration /,
      /^Cannot access uninitialized variable/,
    ],
  },
  { name: RECURSION, wordings: [/^Maximum call stack size exceeded/, /^too much recursion/] },
  {
    name: 'bad JSON',
    wordings: [
      /^Unexpected token .* is not valid JSON$/s,
      /^(?:Failed to execute 'json' on 'Response': )?Unexpected end of JSON input/,
      /^(?:Unexpected|Expected|Unterminated|Bad) .* JSON at position \d/,
      /^".*" is not valid JSON$/s,
      /^JSON\.parse: /,
      /^JSON Parse error: /,
    ],
  },
  {
    name: 'bad URL',
    wordings: [/^Failed to construct 'URL': /, /^URL constructor: /, /^".*" cannot be parsed as a URL/],
  },
  { name: 'bad date', wordings: [/^Invalid time value$/, /^invalid date$/, /^Invalid Date$/] },
  { name: 'bad URI', wordings: [/^URI malformed$/, /^malformed URI sequence$/, /^URI error$/] },
  {
    name: 'import failed',
    placeless: true,
    wordings: [
      /^Failed to fetch dynamically imported module/,
      /^error loading dynamically imported module/,
      /^Importing a module script failed/,
    ],
  },
  {
    name: 'fetch failed',
    placeless: true,
    wordings: [/^Failed to fetch$/, /^NetworkError when attempting to fetch resource/, /^Load failed$/],
  },
]

/** Browsers' own messages are short, and some patterns above take time by the square of what they are given. */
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
  const isVariable = fault.name === 'not a function' && last === captured
  // Of an index, Safari gives only the expression.
  return /^[\p{L}_$][\p{L}\d_$-]*$/u.test(last) && !(isVariable && last.length <= MINIFIED_NAME_MAX) ? last : ''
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
