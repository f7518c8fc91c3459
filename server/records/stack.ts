/** Reads the stacks of V8, Firefox and Safari. It scans rather than backtracks, so its time is linear. */

export interface RawFrame {
  function: string
  url: string
  line: number
  column: number
}

export interface RawSection {
  heading: string
  frames: RawFrame[]
  /** The frames are in V8's form, `at name (place)`, rather than `name@place`. */
  isV8: boolean
  /** Safari says that one of the language's own functions threw. */
  beginsInBuiltIn?: true
}

export const CAUSE = '\nCaused by: '
const FRAMES_MAX = 50
const ADDRESS = /^(?:[a-z][a-z\d+.-]{0,30}:)?\/|^blob:/i

/** Splits `text:12` into its text and number. */
function lastNumber(text: string): [string, number] | undefined {
  const colon = text.lastIndexOf(':')
  const digits = text.slice(colon + 1)
  return colon > 0 && /^\d{1,9}$/.test(digits) ? [text.slice(0, colon), Number(digits)] : undefined
}

function readPlace(name: string, place: string): RawFrame | undefined {
  const last = lastNumber(place)
  if (!last) return undefined
  const [url, line, column] = [...(lastNumber(last[0]) ?? [last[0]]), last[1]] as [string, number, number?]
  return url.startsWith('<') ? undefined : { function: name, url, line, column: column ?? 0 }
}

/** `name (place)`, `place`, or `eval (eval at name (place), <anonymous>:1:1)`, which counts as its caller. */
function readV8(text: string): RawFrame | undefined {
  const open = text.endsWith(')') ? text.indexOf(' (') : -1
  if (open < 0) return readPlace('', text.replace(/^async /, ''))
  const place = text.slice(open + 2, -1)
  if (!place.startsWith('eval at ')) return readPlace(text.slice(0, open), place)
  const inner = place.slice(place.lastIndexOf(' (') + 2)
  return readPlace('eval', inner.slice(0, inner.indexOf(')')))
}

/** `name@place`. Safari leaves out `name@` at times, and Firefox writes `url line 3 > eval:1:1` for evaluated code. */
function readOther(text: string): RawFrame | undefined {
  const at = ADDRESS.test(text) ? -1 : text.indexOf('@')
  const [name, place] = [text.slice(0, Math.max(at, 0)), text.slice(at + 1)]
  if (name.includes(': ') || !(ADDRESS.test(place) || /^[\w./-]{1,200}\.[cm]?js:/.test(place))) return undefined
  const evaluated = / line (\d{1,9}) > /.exec(place)
  return evaluated ? readPlace('eval', `${place.slice(0, evaluated.index)}:${evaluated[1]}`) : readPlace(name, place)
}

function readSection(text: string): RawSection {
  const lines = text.split('\n').map((line) => line.trim())
  const v8 = lines.map((line) => (line.startsWith('at ') ? readV8(line.slice(3)) : undefined))
  const isV8 = v8.some(Boolean)
  const read = isV8 ? v8 : lines.map(readOther)
  const end = lines.findIndex((line, index) => read[index] || line.startsWith('at ') || line.endsWith('[native code]'))
  return {
    heading: lines.slice(0, end < 0 ? undefined : end).join('\n'),
    frames: read.filter((frame) => frame !== undefined).slice(0, FRAMES_MAX),
    isV8,
    beginsInBuiltIn: lines[end]?.endsWith('[native code]') || undefined,
  }
}

/** The error, then each cause that the agent appended. Frames with no place in a script are left out. */
export function parseStack(stack: string): RawSection[] {
  return stack.split(CAUSE).map(readSection)
}

/** The part of a frame's name on which browsers agree, or nothing for an anonymous function. */
export function plainFunctionName(name: string): string {
  const bare = name.split(' [as ')[0]!
  if (/^(global|module|eval) code$|^eval$/.test(bare)) return ''
  const last = bare.split(/[ ./*]/).at(-1)!
  return last.includes('<') ? '' : last
}
