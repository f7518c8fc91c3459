/** Reads a file line by line as its editor meant it, and rewrites as YAML what YAML would refuse or silently change. */
import { parseDocument } from 'yaml'
import type { Wording } from '../../../protocol/content.js'
import { say } from './problems.js'

export interface Fault {
  message: Wording
  /** Left out when the item that holds the line is lost. */
  cost?: 'mended' | 'skipped' | 'cut' | 'whole'
}

export interface Line {
  /** In the file, from 1. */
  number: number
  text: string
  /** Blank, a comment, or more of a text that began above. */
  isFiller?: boolean
  /** Its indent was typed with a tab or a full-width space. */
  oddIndent?: string
  fault?: Fault
}

export interface Parts {
  indent: number
  /** The `- ` before it, twice for a table's row. */
  dashes: string
  /** Where the key or bare value starts. */
  column: number
  key?: string
  value: string
}

const KEY = String.raw`[\p{L}\p{N}_\ue000][\p{L}\p{N}_.\ue000-]*|"[^"]*"|'[^']*'`
const PARTS = new RegExp(String.raw`^( *)((?:-(?: +|$))*)(?:(${KEY})[ \t]*:(?:[ \t]+|$))?(.*)$`, 'su')

export function partsOf(text: string): Parts {
  const [, indent = '', dashes = '', key, value = ''] = PARTS.exec(text) ?? []
  return { indent: indent.length, dashes, column: indent.length + dashes.length, key, value: value.trim() }
}

/** On the screen, a tab or a full-width space passes for one level of indent. */
const widened = (text: string): string => text.replace(/^[ \t\u3000]+/, (start) => start.replace(/[\t\u3000]/g, '  '))
const indentOf = (text: string): number => widened(text).search(/\S/)
/** To YAML it parts two documents. To an editor it is a ruled line. */
const isRule = (text: string): boolean => /^(---|\.\.\.)\s*$|^%YAML/.test(text)
const isFiller = (text: string): boolean => /^\s*(#|$)/.test(text) || isRule(text)
const isField = (text: string): boolean => /^\s*(-\s+)*[a-z]\w*\s*(:(?!\/\/)|：)/.test(text)

function isYaml(lines: string[]): boolean {
  const { errors, warnings } = parseDocument(lines.join('\n'), { schema: 'failsafe', prettyErrors: false })
  return errors.length + warnings.length === 0
}

/** Fields that hold a word for the program, and values that are no prose. A `#` after one surely starts a comment. */
const CODE_FIELD = /^(type|event|kind|group|to|linkUrl|isCollect|hideHeaderOnScroll|timeZone|email)$/
const CODE_VALUE = /^([\d\s.,%/年月日+-]+|(https?:|\/)\S*|kg|head)$/

const UNCLOSED = say(
  'has a quote or bracket that is not closed, or one too many. Close it on the same line, and put text that holds \' between " and ".',
  '的引号或括号没有成对。请在同一行用英文引号或括号收尾；文字中有 \' 时，两端改用 "。',
)
const REMARK = say(
  'is neither a field nor an item. Remove it, or start it with # if it is a remark.',
  '既不是字段，也不是条目。请删去；如果是备注，行首应是 #。',
)
const JOINED = say(
  'has zh or en on the same line. Put each on a line of its own, indented by two more spaces.',
  '后面直接跟了 zh 或 en。请让 zh 和 en 各占一行，并多缩进两个空格。',
)

function hashFault(comment: string, cost: 'cut' | 'whole'): Fault {
  const message = say(
    `holds "${comment}", which may be text or a comment. Put the whole text in quotes, and any comment after them.`,
    `中的“${comment}”可能是正文，也可能是注释。请用英文引号把正文括起来，注释写在引号之后。`,
  )
  return { message, cost }
}

/** Between brackets that close on their line, a `#` starts no comment. */
const withHashesQuoted = (value: string): string =>
  value.replace(/(?<=[:,[] ?)[^\s"',:[\]{}][^",:[\]{}]*(?=[,\]}])/g, (text) =>
    text.includes('#') ? JSON.stringify(text.trim()) : text,
  )

/** A value that stands on one line: what to hand to YAML, and what to tell the editor. */
function readValue({ key = '', value }: Parts, source: string): { yaml: string; fault?: Fault } {
  const quoted = { yaml: JSON.stringify(value) }
  if (/^(zh|en)[:：]/.test(value)) return { ...quoted, fault: { message: JOINED } }
  if (value.startsWith('#')) {
    const isText = /^#(\/|[^\s#])/.test(value) || (/^(zh|en)$/.test(key) && /^# \d/.test(value))
    return isText ? quoted : { yaml: value }
  }
  const [, sign, name] = /^([&*])(\S+)/.exec(value) ?? []
  // An anchor and its alias come as a pair. Alone, each is a text that starts with a symbol.
  if (sign) return source.includes(`${sign === '&' ? '*' : '&'}${name}`) ? { yaml: value } : quoted
  if (/^!(?!!(str|map|seq)\b)|^\{\{/.test(value)) return quoted
  if (/^["'[{]/.test(value)) {
    const yaml = [value, withHashesQuoted(value)].find((each) => isYaml([`key: ${each}`]))
    if (yaml) return { yaml }
    const goesOn = /^("[^"]*"[^"]*[^"\s]|'[^']*'\W[^']*[^'\s]|\[[^[\]]*\].+)$/.test(value)
    return goesOn ? quoted : { ...quoted, fault: { message: UNCLOSED } }
  }

  const [, words = value, comment] = /^(.*?\S)[ \t]+(#.*)$/s.exec(value) ?? []
  const cut = { yaml: /^[-?:,\]}|>%@`*&]|:(\s|$)/.test(words) ? JSON.stringify(words) : words }
  if (!comment || CODE_FIELD.test(key)) return cut
  if (/^#[^\s#]/.test(comment)) return /^[\d\s.,/-]+$|^https?:\S*$/.test(words) ? cut : quoted
  if (CODE_VALUE.test(words)) return cut
  return /^# \d/.test(comment)
    ? { ...quoted, fault: hashFault(comment, 'whole') }
    : { ...cut, fault: hashFault(comment, 'cut') }
}

/** Takes a full-width colon, and a colon or dash without its space, for what was meant. */
function withPlainMarks(text: string, above: string, below: string): string {
  const dashed = text.replace(/^( *)[-－][\t\u3000]?(?=[a-z]\w*[:：])|^( *)[-－][\t\u3000]|^( *)－ /, '$1$2$3- ')
  const { column, dashes, key } = partsOf(dashed)
  const [, name, rest] = /^([A-Za-z]\w*) ?(?:：|:(?!\/\/))\s*(.*)$/s.exec(dashed.slice(column)) ?? []
  if (key || !name) return dashed
  // "- ESG：环境" alone is a text. A field has others beside or under it.
  const hasCompany = indentOf(below) >= column || (!dashes && !/:\s*$/.test(above))
  return hasCompany || /^(zh|en)$/.test(name) ? `${dashed.slice(0, column)}${name}: ${rest}` : dashed
}

/** The lines of a text after `|` or `>`. Pasted paragraphs often come without their indent. */
function blockText(head: string, column: number, following: string[], isInList: boolean): string[] {
  const first = indentOf(following.find((text) => text.trim()) ?? '')
  const end = following.findIndex((text) => {
    if (!text.trim()) return false
    if (indentOf(text) > column) return indentOf(text) < first && /^\s*(zh|en)[:：]/.test(text)
    return isField(text) || (isInList && /^\s*- /.test(text)) || /^\s*(["'][^"']*["']:|[\w-]+:\s*$)/.test(text)
  })
  const all = end < 0 ? following : following.slice(0, end)
  // A line with # is a heading where more text follows, and a comment where none does. "#topic#" is text.
  const isText = (text: string) => !isFiller(text) || /^\s*(##|#[^\s#][^#]*#)/.test(text)
  const last = all.findLastIndex((text) => isText(text) || indentOf(text) >= Math.max(first, column + 1))
  const lines = all.slice(0, last + 1)
  const isSound = lines.every((text) => !text.trim() || text.search(/[^ ]/) > column) && isYaml([head, ...lines])
  return isSound ? lines : lines.map((text) => ' '.repeat(column + 2) + text.trim())
}

/** The further lines of a value that YAML lets run on. */
function runOn(head: string, { key, dashes, column, indent, value }: Parts, following: string[]): string[] {
  const isBare = !key && !dashes
  const least = key ? column + 1 : isBare ? indent : column - 1
  const end = following.findIndex((text) => text.trim() && indentOf(text) < least && !/^\s*[\]}]/.test(text))
  const lines = end < 0 ? following : following.slice(0, end)
  while (lines.length && isFiller(lines.at(-1)!) && !/^["']/.test(value)) lines.pop()
  // YAML would join an item that is indented too far to the one above it.
  const swallows =
    /^[^"'[{&!]/.test(value) &&
    lines.some((text) => /^\s*((zh|en):|[a-z]\w*：)/.test(text) || (!key && /^\s*- /.test(text)))
  return !swallows && !/^[#&]/.test(value) && lines.some((text) => text.trim()) && isYaml([head, ...lines]) ? lines : []
}

/**
 * Whether a line above a file's content is no part of it: a remark that lost its `#`, a key pressed by accident, or
 * the `[]` of a list that has items again. YAML would take it for the whole file.
 */
function isStray(text: string, below: string, source: string): boolean {
  const { key, dashes, value } = partsOf(text)
  if (dashes || !below) return false
  if (key) return !!value && /^- /.test(below)
  if (/^(\{|\[(?!\]$))/.test(value)) return !/[\]}]$/.test(source.trimEnd()) && !isYaml([source])
  const lacksColon = indentOf(below) ? /^[&!]?[a-z]\w*[;；]?$/ : /^[a-z]\w+[;；]? +\S+$/
  return /^- /.test(below) || !lacksColon.test(value)
}

export function readLines(source: string): Line[] {
  // A sample that is copied from a manual or a chat brings its fences along.
  const typed = source.replace(/^```[a-z]* *$/gm, '').split('\n')
  const lines: Line[] = []
  const add = (line: Omit<Line, 'number'>) => lines.push({ number: lines.length + 1, ...line })
  let above = ''
  let hasLists = false
  while (lines.length < typed.length) {
    const raw = typed[lines.length]!
    if (isFiller(raw)) {
      add({ text: isRule(raw) ? '' : widened(raw), isFiller: true })
      continue
    }
    const following = typed.slice(lines.length + 1)
    const below = following.find((text) => !isFiller(text)) ?? ''
    const text = withPlainMarks(widened(raw), above, below)
    if (!above && isStray(text, below, source)) {
      add({ text: '', isFiller: true, fault: { message: REMARK, cost: 'skipped' } })
      continue
    }
    above = text
    const oddIndent = /^ *([\t\u3000])/.exec(raw)?.[1]
    const parts = partsOf(text)
    hasLists ||= !!parts.dashes
    const isBlock = /^(&\S+ +)?[|>｜][+\-\d]*(\s+#.*)?$/.test(parts.value)
    const head = isBlock ? text.replace('｜', '|') : text
    const owner = parts.key ? parts.column : parts.column - 2
    const more = isBlock
      ? blockText(head, Math.max(owner, 0), following, hasLists)
      : parts.value
        ? runOn(text, parts, following)
        : []

    if (isBlock || more.length || !parts.value || (!parts.key && !parts.dashes)) add({ text: head, oddIndent })
    else {
      const { yaml, fault } = readValue(parts, source)
      // In quotes, a value cannot swallow the line below, so that a wrong indent there comes to light.
      const closed = indentOf(below) > owner && /^[^"'[{&*!#]/.test(yaml) ? JSON.stringify(yaml) : yaml
      add({ text: text.trimEnd().slice(0, -parts.value.length) + closed, oddIndent, fault })
    }
    const isPlain = !isBlock && /^[^"'[{]/.test(parts.value)
    for (const text of more) {
      const comment = isPlain && /\S[ \t]+(#.*)/.exec(text)?.[1]
      add({ text, isFiller: true, ...(comment && { fault: hashFault(comment, 'cut') }) })
    }
  }
  return lines
}
