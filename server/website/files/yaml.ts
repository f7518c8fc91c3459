/**
 * Reads a YAML file in spite of its mistakes. A parser only knows where it stumbled, so the likely slips near that
 * place are undone one at a time, and the reading that keeps the most content wins.
 */
import { setImmediate } from 'node:timers/promises'
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import type { Wording } from '../../../protocol/content.js'
import { readLines, type Fault, type Line } from './lines.js'
import { say, type FieldPath } from './problems.js'
import { cutOut, mends, sacrifices } from './repairs.js'

/** After trying so many readings of one file, a line that cannot be read is simply cut out. */
const READINGS_MAX = 2000

export class UnreadableYaml extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en)
  }
}

export interface Yaml {
  /** Maps, lists and text. A key with nothing after it is null. */
  tree: unknown
  /** The line of a field, or of the nearest thing around it. */
  lineOf(path: FieldPath): number | undefined
  faults: (Fault & { line: number; field: FieldPath })[]
}

export interface Verdict {
  /** How many values can be shown, or -1 if a line was mended into a place where it means nothing. */
  kept: number
  /** How many mistakes lose something. */
  losses: number
  /** Lines that are valid YAML, but stand where they have no meaning. */
  misplaced: number[]
}

function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex')
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8'
  try {
    const source = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    // Text copied from a web page brings no-break spaces, which YAML takes for letters.
    return source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').normalize()
  } catch {
    throw new UnreadableYaml(
      say(
        'is not in UTF-8. Save it again, choosing UTF-8 as the encoding.',
        '不是 UTF-8 编码。请用“另存为”，编码选 UTF-8。',
      ),
    )
  }
}

interface Parsed {
  yaml: Yaml
  /** `at` is an index into the lines. */
  error?: { at: number; isDuplicate: boolean }
}

function parse(lines: Line[]): Parsed {
  const lineCounter = new LineCounter()
  const source = lines.map(({ text }) => text).join('\n')
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false, logLevel: 'error' })
  const indexAt = (offset: number) => lineCounter.linePos(offset).line - 1
  const errors = [...document.errors, ...document.warnings].map(({ pos, code }) => ({
    at: indexAt(pos[0] + Math.max(source.slice(pos[0]).search(/\S/), 0)),
    isDuplicate: code === 'DUPLICATE_KEY',
  }))

  const numbers = new Map<string, number>()
  const fields: FieldPath[] = []
  function locate(start: unknown, node: unknown, path: FieldPath): void {
    if (isNode(start) && start.range && path.length) {
      fields[indexAt(start.range[0])] = path
      numbers.set(path.join('\n'), lines[indexAt(start.range[0])]!.number)
    }
    if (isMap(node)) node.items.forEach(({ key, value }) => locate(key, value, [...path, String(key)]))
    else if (isSeq(node)) node.items.forEach((item, index) => locate(item, item, [...path, index]))
    else if (isScalar(node) && node.type === 'PLAIN' && node.value === '') node.value = null
    else if (isAlias(node) && !node.resolve(document)) errors.push({ at: indexAt(node.range![0]), isDuplicate: false })
  }
  locate(undefined, document.contents, [])

  let tree: unknown
  try {
    tree = document.toJS()
  } catch (cause) {
    const { message } = cause as Error
    if (!errors.length) throw new UnreadableYaml(say(`is not valid YAML: ${message}.`, `不是有效的 YAML：${message}。`))
  }
  const lineOf = (path: FieldPath): number | undefined =>
    numbers.get(path.join('\n')) ?? (path.length ? lineOf(path.slice(0, -1)) : undefined)
  const faults = lines.flatMap(({ fault, number }, at) =>
    fault ? { ...fault, line: number, field: fields.findLast((field, index) => field && index <= at) ?? [] } : [],
  )
  const [error] = errors.sort((a, b) => a.at - b.at)
  const owner = error && lines.findLastIndex((line, at) => at <= error.at && !line.isFiller)
  return { yaml: { tree, lineOf, faults }, error: error && { ...error, at: owner! < 0 ? error.at : owner! } }
}

export async function readYaml<Result extends Verdict>(
  bytes: Uint8Array,
  judge: (yaml: Yaml) => Result,
): Promise<Result> {
  let readings = 0
  const read = (lines: Line[]) => {
    const { yaml, error } = parse(lines)
    readings++
    return { lines, error, verdict: judge(yaml), soundUpTo: error ? lines[error.at]!.number : Number.MAX_SAFE_INTEGER }
  }
  type Reading = ReturnType<typeof read>
  const gain = (a: Reading, b: Reading) =>
    Number(b.verdict.kept < 0) - Number(a.verdict.kept < 0) ||
    a.soundUpTo - b.soundUpTo ||
    a.verdict.kept - b.verdict.kept ||
    b.verdict.losses - a.verdict.losses

  async function bestOf(...kinds: Iterable<Line[]>[]): Promise<Reading | undefined> {
    let best: Reading | undefined
    for (const kind of kinds) {
      for (const lines of kind) {
        if (readings >= READINGS_MAX || (best && !best.error && !best.verdict.losses && best.verdict.kept >= 0))
          return best
        // The same process takes uploads.
        await setImmediate()
        const reading = read(lines)
        if (!best || gain(reading, best) > 0) best = reading
      }
    }
    return best
  }

  let current = read(readLines(decode(bytes)))
  while (current.error) {
    const { lines, error } = current
    await setImmediate()
    const best = await bestOf(mends(lines, error.at), sacrifices(lines, error.at, error.isDuplicate))
    if (best && best.soundUpTo > current.soundUpTo && best.verdict.kept >= 0) current = best
    else if (lines[error.at]!.text) current = read(cutOut(lines, error.at, error.isDuplicate))
    else throw new UnreadableYaml(say('is not valid YAML.', '不是有效的 YAML。'))
  }
  for (const number of current.verdict.misplaced) {
    const at = current.lines.findIndex((line) => line.number === number)
    const best = current.verdict.misplaced.includes(number) && (await bestOf(mends(current.lines, at)))
    if (best && gain(best, current) > 0 && best.verdict.losses < current.verdict.losses) current = best
  }
  return current.verdict
}
