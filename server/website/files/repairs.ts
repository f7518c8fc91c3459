/** The ways in which one line may have been mistyped, each as the file would be without that slip. */
import type { Wording } from '../../../protocol/content.js'
import { partsOf, type Line } from './lines.js'
import { say, STAND_IN } from './problems.js'

const UNREADABLE = say(
  'cannot be read here. Write the line as "name: value", line it up with its neighbours, and check that no line above is missing.',
  '无法识别。请写成“名称: 内容”（英文冒号加空格），与同级的行对齐，并检查上方是否少了一行。',
)
const TWICE = say(
  'is given twice. Remove one; or, if a new item starts here, put "- " before its first line.',
  '写了两次。请删去一处；如果这里是新的一项，请在它的第一行前加上“- ”。',
)
const NO_START = say(
  'has nothing to belong to: the line that should start it is missing above.',
  '的上方少了开头的一行，请对照其他条目补上。',
)
const NO_DASH = say('starts a new item, and needs "- " before it.', '是新一项的开头，前面要加“- ”（英文减号加空格）。')
const NO_COLON = say('needs a colon and a space after its name.', '后面少了英文冒号和空格。')

function indentAdvice({ oddIndent }: Line, spaces: number): Wording {
  const odd = oddIndent && (oddIndent === '\t' ? say('a tab', '制表符（Tab）') : say('a full-width space', '全角空格'))
  const wanted = spaces
    ? say(`Start the line with ${spaces} ordinary spaces.`, `行首应是 ${spaces} 个半角空格。`)
    : say('Start the line with no space.', '行首不应有空格。')
  return odd
    ? say(`is indented with ${odd.en}. ${wanted.en}`, `用了${odd.zh}缩进。${wanted.zh}`)
    : say(`has the wrong indent. ${wanted.en}`, `缩进不对。${wanted.zh}`)
}

const pad = (spaces: number) => ' '.repeat(Math.max(spaces, 0))
const before = (lines: Line[], at: number) => lines.findLastIndex((line, index) => index < at && !line.isFiller)
const after = (lines: Line[], at: number) => lines.findIndex((line, index) => index > at && !line.isFiller)

/** The line, and those that it stands under, nearest first. */
function ancestry(lines: Line[], at: number): number[] {
  const found: number[] = []
  for (let index = at, indent = Infinity; index >= 0; index--) {
    const line = lines[index]!
    if (line.isFiller || partsOf(line.text).indent >= indent) continue
    indent = partsOf(line.text).indent
    found.push(index)
  }
  return found
}

/** Where the lines that stand under this one end. */
function endOf(lines: Line[], at: number): number {
  const { indent } = partsOf(lines[at]!.text)
  const end = lines.findIndex((line, index) => index > at && !line.isFiller && partsOf(line.text).indent <= indent)
  return end < 0 ? lines.length : end
}

/** The indents that a line could have, given the lines above it. Deepest first. */
function indentsAt(lines: Line[], at: number): number[] {
  const open = ancestry(lines, at - 1).map((index) => partsOf(lines[index]!.text))
  const inner = open[0] && !/^[^|>]/.test(open[0].value) ? [open[0].column + 2] : []
  return [...new Set([...inner, ...open.flatMap(({ indent, column }) => [column, column - 2, indent]), 0])].filter(
    (indent) => indent >= 0,
  )
}

/** A parser stumbles at the slip, just before it, or some lines after it. */
function suspects(lines: Line[], at: number): number[] {
  const above = [...ancestry(lines, at - 1), ...ancestry(lines, at)]
  const near = [at, after(lines, at), ...above, ...above.map((index) => after(lines, index))]
  const isOdd = (index: number) => partsOf(lines[index]!.text).indent % 2
  return [...new Set(near)].filter((index) => index >= 0 && !lines[index]!.fault).sort((a, b) => isOdd(b) - isOdd(a))
}

/** Saves parsing what cannot be right: only a field without a value has lines under it. */
function fitsNext(lines: Line[], at: number): boolean {
  const { column, value } = partsOf(lines[at]!.text)
  const next = lines[after(lines, at)]
  return !next || !value || partsOf(next.text).indent <= column
}

/** Changes that lose nothing, likeliest first. */
export function* mends(lines: Line[], near: number): Generator<Line[]> {
  for (const at of suspects(lines, near)) {
    const line = lines[at]!
    const { indent, key, dashes } = partsOf(line.text)
    const words = line.text.trimStart()
    const mended = (text: string, message: Wording) => ({ ...line, text, fault: { message, cost: 'mended' as const } })
    const changes: Line[] = []

    const [, start, rest] = /^( *(?:- +)*[a-z]\w*)(?:[;；]? +(.*)|[;；]?)$/s.exec(line.text) ?? []
    if (!key && start) changes.push(mended(`${start}: ${rest ?? ''}`, NO_COLON))
    if (line.text === lines[at - 1]?.text) changes.push({ ...mended('', TWICE), isFiller: true })
    const isInText = /^[|>]/.test(partsOf(lines[before(lines, at)]?.text ?? '').value)
    // A misspelt field after a long text is not more of that text.
    const indents = indentsAt(lines, at).slice(isInText && /^[a-z]/.test(key ?? '') ? 1 : 0)
    // Nor is a remark without its # more of the value above it.
    const mayMove = key || dashes || isInText
    for (const spaces of mayMove ? indents.filter((spaces) => spaces !== indent) : []) {
      changes.push(mended(pad(spaces) + words, indentAdvice(line, spaces)))
    }
    if (key) changes.push(mended(`${pad(indent - 2)}- ${words}`, NO_DASH), mended(`${pad(indent)}- ${words}`, NO_DASH))
    yield* changes.map((change) => lines.with(at, change)).filter((changed) => fitsNext(changed, at))

    // A whole item, pasted at another depth.
    const end = endOf(lines, at)
    for (const spaces of dashes && end > at + 1 ? indents.filter((spaces) => spaces !== indent) : []) {
      const { en, zh } = indentAdvice(line, spaces)
      const moved = lines.slice(at + 1, end).map((under) => {
        const text = pad(under.text.search(/[^ ]|$/) + spaces - indent) + under.text.trimStart()
        return { ...under, text }
      })
      const advice = say(`${en} Move the lines under it by as much.`, `${zh}它下面的各行也要一起移动。`)
      yield lines.toSpliced(at, end - at, mended(pad(spaces) + words, advice), ...moved)
    }
  }
}

/** Changes that give up one line, and so the item that holds it, but keep the lines around it in their places. */
export function* sacrifices(lines: Line[], near: number, isDuplicate: boolean): Generator<Line[]> {
  const first = after(lines, -1)
  for (const at of new Set([near, after(lines, near), before(lines, near), first])) {
    const line = lines[at]
    if (!line || line.text.includes(STAND_IN)) continue
    const { indent, dashes, key = '' } = partsOf(line.text)
    const standIn = (start: string, name: string, message: Wording): Line => {
      const text = `${start}${name.replace(/\W/g, '')}${STAND_IN}${line.number}:`
      return { number: line.number, text, fault: { message } }
    }
    const message = isDuplicate && at === near ? TWICE : UNREADABLE
    const textEnd = after(lines, at) < 0 ? lines.length : after(lines, at)
    const starts = indentsAt(lines, at).flatMap((spaces) => [pad(spaces), `${pad(spaces)}- `])
    if (at !== first || at === near) {
      for (const start of new Set([pad(indent) + dashes, ...starts])) {
        yield lines.toSpliced(at, textEnd - at, standIn(start, key, message))
      }
    }
    for (const start of starts.filter((start) => start.length <= indent)) {
      yield lines.toSpliced(at, 0, standIn(start, '', NO_START))
    }
  }
}

/** The last resort: the line goes, with all that stands under it. */
export function cutOut(lines: Line[], at: number, isDuplicate: boolean): Line[] {
  const fault = { message: isDuplicate ? TWICE : UNREADABLE }
  return lines.toSpliced(at, endOf(lines, at) - at, { number: lines[at]!.number, text: '', isFiller: true, fault })
}
