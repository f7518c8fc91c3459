import type { StoredRecord } from '../../../protocol/records.js'
import { baseName, isHashed, pathOf, withoutHash } from '../../records/scriptNames.js'
import { digest, engineOf, scriptKey } from '../../records/fingerprint.js'
import { isForeign, scriptOf, type Reading } from '../../records/reading.js'
import { plainFunctionName } from '../../records/stack.js'
import type { MappedFrame, MappedSection } from './symbolicate.js'
import { RECURSION } from '../../records/faults.js'

/** Raised when signatures are made in a new way, so that the stored ones which it concerns are made again. */
export const GROUPING_RULES = 3

export interface ScriptPlace {
  /** The script's name without its hash. */
  file: string
  /** Its debug id or hashed path. Empty when nothing tells one build of it from another. */
  build: string
  function: string
  line: number
  column: number
}

export interface SourcePlace {
  file: string
  revision: string
  function: string
  line: number
  /** The line's text, which stays the same when code above it changes. */
  code: string
}

/** What is compared to decide whether two JS errors are one bug. It holds no text that a visitor could have typed. */
export interface Signature {
  /** Empty when the stack's form belies the user agent. */
  engine: string
  version: string
  /** A hash of the error's name and its reduced message. */
  message: string
  /** The name of a fault that browsers word in known ways. */
  fault?: string
  /** The message names no property, as some browsers' do not. */
  vague?: boolean
  /** The error's name, if the browser seems to have written the message, in words that another would not use. */
  native?: string
  script?: ScriptPlace
  source?: SourcePlace
  /** Safari drops the frame of a function that ends by calling a built-in, so `script` may be a caller's place. */
  mayBeCaller?: boolean
  /** For the browser's own errors: the places of the next frames, in one of which Safari may see the same bug. */
  callers?: ScriptPlace[]
}

const CALLERS_KEPT = 3

/** These throw on behalf of their callers. */
const THROWING_HELPER = /^(assert\w*|invariant|ensure|fail|raise|panic|throw[A-Z]\w*|(create|make)\w*Error)$/
/** The language's own errors, and the common ones of the DOM. */
const NATIVE_ERROR =
  /^(Type|Range|Syntax|Reference|URI|Security|NotFound|NotAllowed|NotSupported|InvalidState|InvalidCharacter|HierarchyRequest|IndexSize|QuotaExceeded|DataClone)Error$/
const RAISES = /\bthrow\b|Error\(|reject\(/

function nameOf(frame: MappedFrame): string {
  return frame.original ? frame.original.function : plainFunctionName(frame.function)
}

/** The frame to blame: the innermost in the page's own code. */
export function blamedFrame({ root, wordings }: Reading, stack: MappedSection[]): MappedFrame | undefined {
  const frames = (stack[Math.max(root, 0)]?.frames ?? []).filter(({ url }) => !isForeign(url))
  const own = frames.filter(({ inApp }) => inApp)
  if (wordings[root]?.fault?.name === RECURSION) {
    // The stack runs out at any point of the cycle, so take the same point of it each time.
    const repeated = own.filter((frame) => own.some((other) => other !== frame && samePlace(other, frame)))
    const order = (frame: MappedFrame): number => frame.original?.line ?? frame.column
    if (repeated.length) return repeated.sort((a, b) => order(a) - order(b))[0]
  }
  return own.find((frame) => !THROWING_HELPER.test(nameOf(frame))) ?? own[0] ?? frames[0]
}

function samePlace(a: MappedFrame, b: MappedFrame): boolean {
  return a.url === b.url && a.line === b.line && a.column === b.column
}

export function culpritOf({ original, url, line, column }: MappedFrame): string {
  if (original) return `${original.file}:${original.line}`
  return `${baseName(pathOf(url)) || '/'}:${line}${column ? `:${column}` : ''}`
}

function placesOf(frame: MappedFrame, error: StoredRecord<'JS_ERROR'>): Pick<Signature, 'script' | 'source'> {
  const { url, line, column, original, revision = '' } = frame
  const key = scriptKey(url, error.completeUrl)
  const code = original?.context?.lines[original.line - original.context.start] ?? ''
  return {
    script: {
      file: withoutHash(baseName(key)) || key,
      build: scriptOf(url, error).debugId ?? (isHashed(key) ? key : ''),
      function: plainFunctionName(frame.function),
      line,
      column,
    },
    source: original && {
      file: original.file,
      revision,
      function: original.function,
      line: original.line,
      code: code.trim().replace(/\s+/g, ' '),
    },
  }
}

export function signatureOf(error: StoredRecord<'JS_ERROR'>, reading: Reading, stack: MappedSection[]): Signature {
  const { root, wordings, sections } = reading
  const frame = root < 0 ? undefined : blamedFrame(reading, stack)
  const places = frame && placesOf(frame, error)
  const engine = engineOf({ browser: error.browserName, system: error.system })
  const [{ fault, subject }] = wordings as [Reading['wordings'][number]]
  const isAlone = wordings.length === 1
  const name = error.errorName ?? 'Error'
  const raisedHere = frame && frame === stack[0]?.frames[0] && !RAISES.test(places?.source?.code ?? '')
  const frames = stack[root]?.frames ?? []
  const callers = frame && NATIVE_ERROR.test(name) ? frames.slice(frames.indexOf(frame) + 1) : []
  return {
    engine: engine === 'v8' && sections[root]?.isV8 === false ? '' : engine,
    version: error.projectVersion ?? '',
    // Browsers differ on the name of a known fault, and an error event without an object has none.
    message: digest(fault ? '' : name, ...wordings.map(({ text }) => text)),
    fault: isAlone ? fault?.name : undefined,
    vague: (fault && !subject) || undefined,
    native: isAlone && raisedHere && NATIVE_ERROR.test(name) ? name : undefined,
    ...places,
    mayBeCaller: sections[root]?.beginsInBuiltIn,
    callers: callers[0] && callers.slice(0, CALLERS_KEPT).map((caller) => placesOf(caller, error).script!),
  }
}
