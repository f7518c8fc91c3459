/** Markdown around text that anyone can send. Such text goes only into code, where no link, HTML or @mention is read. */
import { cut } from './text.js'

/** Controls, unseen marks and half surrogates. Tabs, line feeds, and the joiners of emoji and scripts are not among them. */
const UNSEEN = /(?![\t\n]|\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu

/** Spells out what could hide text, reorder it or drive a terminal. In a JSON or JS string, the meaning is unchanged. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  )
}

export const oneLine = (text: string): string => visible(text.replace(/\s+/g, ' ').trim())

export const shortened = (text: string, max: number): string => (text.length > max ? `${cut(text, max - 1)}…` : text)

/** More backticks than any run in the text, which so cannot close them. */
function ticksFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least))
}

/** Empty text gives nothing. */
export function codeSpan(text: string): string {
  const line = oneLine(text)
  const ticks = ticksFor(line, 1)
  return line && (line.includes('`') ? `${ticks} ${line} ${ticks}` : ticks + line + ticks)
}

export function codeBlock(text: string): string {
  const lines = visible(text.replace(/\r\n?/g, '\n'))
  const fence = ticksFor(lines, 3)
  return `${fence}text\n${lines}\n${fence}`
}

/** The first `length` characters at most. A line outside a block is kept or dropped whole, and an open block is closed. */
function startOf(markdown: string, length: number): string {
  const lines = cut(markdown, length).split('\n')
  const last = lines.pop()!
  let fence = ''
  for (const line of lines) fence = !fence ? (/^(`{3,})text$/.exec(line)?.[1] ?? '') : line === fence ? '' : fence
  return [...lines, ...(!fence ? [] : last === fence ? [fence] : [last, fence])].join('\n').trimEnd()
}

/** As much as `fits`, and then `notice`. It reads the blocks that `codeBlock` writes. */
export function cutMarkdown(markdown: string, notice: string, fits: (markdown: string) => boolean): string {
  if (fits(markdown)) return markdown
  const upTo = (length: number): string => `${startOf(markdown, length)}\n\n${notice}`
  let [good, bad] = [0, markdown.length]
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2)
    if (fits(upTo(middle))) good = middle
    else bad = middle
  }
  return good ? upTo(good) : ''
}
