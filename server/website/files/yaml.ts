/**
 * Reads a YAML file in spite of its mistakes. A parser only knows where it stumbled, so the likely slips near that
 * place are undone one at a time, and the reading that keeps the most content wins.
 */
import { setImmediate } from 'node:timers/promises'
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml'
import type { Wording } from '../../../protocol/content.js'
import { readLines, type Fault, type Line } from './lines.js'
import { say, type FieldPath } from './problems.js'
import { cutOut, mends, sacrifices } from './repairs.js'

/** Once the readings of one file add up to so many lines, those that still cannot be read are simply cut out. */
const LINES_READ_MAX = 100_000
/** How far from a slip its harm is looked for. */
const NEAR_LINES = 40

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
  /** How many values can be shown. */
  kept: number
  /** A line was moved to a place where it means nothing. */
  isMendedWrongly: boolean
  /** The lines of the mistakes that lose something. */
  losses: number[]
  /** Lines that are valid YAML, but stand where they have no meaning. */
  misplaced: number[]
}

function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex')
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8'
  try {
    const source = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    // Text copied from a web page or a chat brings other kinds of space, which YAML takes for letters.
    return source
      .replace(/\r\n?/g, '\n')
      .replaceAll('\u00a0', ' ')
      .replace(/^[ \u2000-\u200b\ufeff]+/gm, (indent) => indent.replace(/[\u200b\ufeff]/g, '').replace(/./g, ' '))
      .normalize()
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
  errors: { at: number; isDuplicate: boolean }[]
}

const LIST_TWICE = say(
  'is given twice. Move the items under this line to the first one, and remove this line.',
  '写了两次。请把这一行下面的条目移到前一处，再删去这一行。',
)

/** Joins top-level lists of one name, as when a sample is pasted with its heading. Gives the repeated keys. */
function joinLists({ contents }: Document): { name: string; offset: number }[] {
  if (!isMap(contents)) return []
  return [...contents.items].flatMap((pair) => {
    const name = String(pair.key)
    const first = contents.items.find(({ key }) => String(key) === name)!
    if (first === pair || !isNode(pair.key) || !isSeq(first.value) || !isSeq(pair.value)) return []
    first.value.items.push(...pair.value.items)
    contents.items.splice(contents.items.indexOf(pair), 1)
    return { name, offset: pair.key.range![0] }
  })
}

function parse(lines: Line[]): Parsed {
  const lineCounter = new LineCounter()
  const source = lines.map(({ text }) => text).join('\n')
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false, logLevel: 'error' })
  const indexAt = (offset: number) => lineCounter.linePos(offset).line - 1
  const joined = new Map(joinLists(document).map(({ name, offset }) => [indexAt(offset), name]))
  const errors = [...document.errors, ...document.warnings]
    .map(({ pos, code }) => ({
      at: indexAt(pos[0] + Math.max(source.slice(pos[0]).search(/\S/), 0)),
      isDuplicate: code === 'DUPLICATE_KEY',
    }))
    .filter(({ at, isDuplicate }) => !(isDuplicate && joined.has(at)))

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
  for (const [at, name] of joined) {
    faults.push({ message: LIST_TWICE, cost: 'mended', line: lines[at]!.number, field: [name] })
  }
  const onOwnLines = errors.map((error) => {
    const owner = lines.findLastIndex((line, at) => at <= error.at && !line.isFiller)
    return owner < 0 ? error : { ...error, at: owner }
  })
  return { yaml: { tree, lineOf, faults }, errors: onOwnLines.sort((a, b) => a.at - b.at) }
}

export async function readYaml<Result extends Verdict>(
  bytes: Uint8Array,
  judge: (yaml: Yaml) => Result,
): Promise<Result> {
  const typed = readLines(decode(bytes))
  let linesRead = 0
  async function read(lines: Line[]) {
    // The same process takes uploads.
    if (linesRead) await setImmediate()
    linesRead += lines.length
    const { yaml, errors } = parse(lines)
    const soundUpTo = errors[0] ? lines[errors[0].at]!.number : Number.MAX_SAFE_INTEGER
    return { lines, errors, soundUpTo, verdict: judge(yaml) }
  }
  type Reading = Awaited<ReturnType<typeof read>>
  const gain = (a: Reading, b: Reading) =>
    a.soundUpTo - b.soundUpTo || a.verdict.kept - b.verdict.kept || b.verdict.losses.length - a.verdict.losses.length

  /** Stops at a reading that leaves nothing wrong around the line, whatever other mistakes the file has. */
  async function bestAt(number: number, ...kinds: Iterable<Line[]>[]): Promise<Reading | undefined> {
    // A file most often has one slip, so at first another error close by is taken for a sign of a wrong reading.
    const clearLines = current.lines === typed ? NEAR_LINES : 1
    const isSettled = ({ soundUpTo, verdict }: Reading) =>
      soundUpTo > number + clearLines &&
      !verdict.losses.some((line) => Math.abs(line - number) < NEAR_LINES && line < soundUpTo - 2)
    let best: Reading | undefined
    for (const kind of kinds) {
      for (const lines of kind) {
        if (linesRead > LINES_READ_MAX || (best && isSettled(best))) return best
        const reading = await read(lines)
        if (!reading.verdict.isMendedWrongly && (!best || gain(reading, best) > 0)) best = reading
      }
    }
    return best
  }

  let current = await read(typed)
  while (current.errors[0]) {
    const { lines, errors, soundUpTo } = current
    const { at, isDuplicate } = current.errors[0]
    const best = await bestAt(soundUpTo, mends(lines, at), sacrifices(lines, at, isDuplicate))
    if (best && best.soundUpTo > soundUpTo) current = best
    else if (lines[at]!.text) {
      const cuts = new Map(
        errors.slice(0, linesRead > LINES_READ_MAX ? undefined : 1).map((error) => [error.at, error]),
      )
      current = await read([...cuts.values()].reduceRight((rest, cut) => cutOut(rest, cut.at, cut.isDuplicate), lines))
    } else throw new UnreadableYaml(say('is not valid YAML.', '不是有效的 YAML。'))
  }
  for (const number of current.verdict.misplaced) {
    const at = current.lines.findIndex((line) => line.number === number)
    const best = current.verdict.misplaced.includes(number) && (await bestAt(number, mends(current.lines, at)))
    if (
      best &&
      !best.errors.length &&
      best.verdict.kept > current.verdict.kept &&
      best.verdict.losses.length < current.verdict.losses.length
    )
      current = best
  }
  return current.verdict
}
