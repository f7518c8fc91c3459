/** The common faults that each browser words for itself. `tests/issues/engines.test.ts` raises them in real browsers. */

export interface Fault {
  /** It is part of stored fingerprints. A change to it or to what it matches needs a new `GROUPING_RULES`. */
  name: string
  /** Chrome's words, then Firefox's and Safari's. A capture is the name or expression at fault. */
  wordings: RegExp[]
  /** The cause is outside the code, and only some browsers give a stack. */
  placeless?: boolean
}

export const NULLISH = 'nullish'
export const NOT_A_FUNCTION = 'not a function'
export const NOT_ITERABLE = 'not iterable'
export const RECURSION = 'recursion'

/** Firefox and Safari word these as they do a missing property or function, so they are tried before those. */
const WRONG_VALUES: Fault[] = [
  {
    name: NOT_ITERABLE,
    wordings: [
      /^(?!.* is not a function or ).{1,80} is not iterable/,
      /^can't access property Symbol\.iterator, /,
      /^Spread syntax requires \.\.\.iterable/,
      /^Array\.from requires an array-like object/,
      /^undefined is not a function \(near '\.\.\.(?:\[.*\]|.* of .*)\.\.\.'\)/,
    ],
  },
  {
    name: 'no object',
    wordings: [
      /^Cannot convert undefined or null to object/,
      /^can't convert (?:undefined|null) to object/,
      /^Object\.\w+ requires that input parameter not be null or undefined/,
      /^(?:undefined|null) is not an object \(evaluating 'Object\.keys\([^()]*\)'\)/,
    ],
  },
]

const OF_THE_LANGUAGE: Fault[] = [
  {
    name: NULLISH,
    wordings: [
      /^Cannot (?:read|set) properties of (?:undefined|null) \((?:reading|setting) '(.*)'\)/,
      /^Cannot (?:read|set|destructure) property '(.*?)' (?:of |from null or undefined value)/,
      /^can't access property "?(.*?)"?(?:, .* is| of) (?:undefined|null)$/,
      /^(?:\S+|\(destructured parameter\)\S*) is (?:undefined|null)$/,
      /^(?:undefined|null) is not an object \(evaluating '(?:[^=]*(\.[\w$]+)(?:\(.*\)| ?=.*)?|.*)'\)/,
      /^Right side of assignment cannot be destructured/,
    ],
  },
  {
    name: NOT_A_FUNCTION,
    wordings: [
      /^(\S+|\(intermediate value\)\S*) is not a function/,
      /^.*(\.[\w$]+) is not a function\. \(In '/s,
      /^Array\.prototype\.\w+ callback must be a function/,
    ],
  },
  { name: 'not a constructor', wordings: [/^\S+ is not a constructor/] },
  { name: 'not defined', wordings: [/^(\S+) is not defined$/, /^Can't find variable: (\S+)/] },
  {
    name: 'uninitialised',
    wordings: [
      /^Cannot access '.*' before initialization/,
      /^can't access lexical declaration /,
      /^Cannot access uninitialized variable/,
    ],
  },
  {
    name: 'class called',
    wordings: [
      /^Class constructors? .*cannot be invoked without 'new'/,
      /^class constructors must be invoked with 'new'/,
      /^Cannot call a class constructor .*without \|new\|/,
    ],
  },
  {
    name: 'bad superclass',
    wordings: [
      /^Class extends value .* is not a constructor or null/,
      /^class heritage .* is not an object or null/,
      /^The superclass is not a constructor/,
    ],
  },
  {
    name: 'bad in',
    wordings: [
      /^[Cc]annot use 'in' operator to search for /,
      /^right-hand side of 'in' should be an object/,
      /^.* is not an Object\. \(evaluating '.*\bin\b/,
    ],
  },
  {
    name: 'bad instanceof',
    wordings: [/^Right[- ]hand side of '?instanceof'? is not an object/, /^invalid 'instanceof' operand /],
  },
  {
    name: 'read-only',
    wordings: [
      /^Cannot assign to read only property '(.*?)' of /,
      /^"(.*)" is read-only$/,
      /^Attempted to assign to readonly property/,
    ],
  },
  {
    name: 'not extensible',
    wordings: [
      /^Cannot add property (.*), object is not extensible/,
      /^can't define property "(.*)": \w+ is not extensible/,
      /^Attempting to define property on object that is not extensible/,
    ],
  },
  { name: RECURSION, wordings: [/^Maximum call stack size exceeded/, /^too much recursion/] },
]

const OF_BUILT_INS: Fault[] = [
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
    name: 'circular JSON',
    wordings: [
      /^Converting circular structure to JSON/,
      /^cyclic object value$/,
      /^JSON\.stringify cannot serialize cyclic structures/,
    ],
  },
  {
    name: 'BigInt in JSON',
    wordings: [
      /^Do not know how to serialize a BigInt/,
      /^BigInt value can't be serialized in JSON/,
      /^JSON\.stringify cannot serialize BigInt/,
    ],
  },
  { name: 'empty reduce', wordings: [/^[Rr]educe of empty array with no initial value$/] },
  {
    name: 'bad length',
    wordings: [/^[Ii]nvalid array length$/, /^Array length must be a positive integer of safe magnitude/],
  },
  {
    name: 'bad digits',
    wordings: [/^to\w+\(\) (?:digits )?argument must be between \d/, /^precision \S+ out of range$/],
  },
  {
    name: 'bad count',
    wordings: [/^Invalid count value/, /^repeat count must be /, /^String\.prototype\.repeat argument must be /],
  },
  {
    name: 'bad pattern',
    wordings: [
      /^Invalid regular expression: /,
      /^(?:unterminated (?:parenthetical|character class)|nothing to repeat|unmatched \) in regular expression)$/,
    ],
  },
  {
    name: 'bad URL',
    wordings: [/^Failed to construct 'URL': /, /^URL constructor: /, /^".*" cannot be parsed as a URL/],
  },
  { name: 'bad date', wordings: [/^Invalid time value$/, /^invalid date$/, /^Invalid Date$/] },
  { name: 'bad URI', wordings: [/^URI malformed$/, /^malformed URI sequence$/, /^URI error$/] },
]

const OF_THE_DOM: Fault[] = [
  {
    name: 'wrong argument',
    wordings: [
      /^Failed to execute '(\w+)' on '\w+': parameter \d is not of type /,
      /^\w+\.(\w+): Argument \d (?:is not an object|does not implement interface )/,
      /^Argument \d \('\w+'\) to \w+\.(\w+) must be an instance of /,
    ],
  },
  {
    name: 'not a child',
    wordings: [
      /^Failed to execute '(\w+)' on 'Node': .* is not a child of this node/,
      /^Node\.(\w+): .* is not a child of this node/,
      /^The object can not be found here/,
    ],
  },
  {
    name: 'bad selector',
    wordings: [/^(?:Failed to execute '\w+' on '\w+': |\w+\.\w+: )?'.*' is not a valid selector/],
  },
  {
    name: 'bad character',
    wordings: [
      /^Failed to execute '(atob|btoa)' on '\w+': The string to be /,
      /^String contains an invalid character$/,
      /^The string contains invalid characters\.$/,
    ],
  },
  {
    name: 'not cloneable',
    wordings: [
      /^Failed to execute '\w+' on '\w+': .* could not be cloned/s,
      /^(?:\w+\.\w+: )?\w+ object (?:could|can) not be cloned/,
    ],
  },
  {
    name: 'storage full',
    wordings: [/^Failed to execute 'setItem' on 'Storage': .* exceeded the quota/, /^The quota has been exceeded/],
  },
]

const OF_THE_NETWORK: Fault[] = [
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
  {
    name: 'aborted',
    placeless: true,
    wordings: [
      /^signal is aborted without reason$/,
      /^The user aborted a request\.$/,
      /^The operation was aborted\.\s*$/,
      /^Fetch is aborted$/,
    ],
  },
]

/** The first that matches counts. */
export const FAULTS = [...WRONG_VALUES, ...OF_THE_LANGUAGE, ...OF_BUILT_INS, ...OF_THE_DOM, ...OF_THE_NETWORK]
