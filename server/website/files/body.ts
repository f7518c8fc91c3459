/** The markup of an article's body: the part of Markdown that editors type, with one paragraph to a line. */
import type { ArticleBlock, TextMark } from '../../../protocol/content.js'
import { MEDIA_PREFIX, mediaAddress, readLink } from './values.js'

/** An address may hold one pair of brackets, and a title after it is not shown. */
const ADDRESS = String.raw`\s*(?!\s)(?<address>(?:[^()（）]|\([^()]*\)|（[^（）]*）)+?)(?<!\s)(?:\s+"[^"]*")?\s*[)）]`
/** A Chinese keyboard types 【】（） for [](). Prose has them too, so they count only before an address. */
const BEFORE_ADDRESS = String.raw`[\]】][(（](?=[/#]|https?:)`
const PICTURE = new RegExp(
  String.raw`[!！][[【](?<caption>(?:[^[\]【】]|【[^【】]*】)*)(?:\][(（]|${BEFORE_ADDRESS})${ADDRESS}`,
  'g',
)
const LINK = String.raw`[[【](?<label>(?:[^[\]【】]|【[^【】]*】)+)(?:\]\(|${BEFORE_ADDRESS})${ADDRESS}`
const BOLD = String.raw`\*\*(?<bold>[^*](?:.*?[^*])?)\*\*`
const ITALIC = String.raw`(?<![\w*])\*(?<italic>[^\s*\d](?:[^*]*[^\s*])?)\*(?![\w*])`
const BARE_ADDRESS = String.raw`(?<bare>https?://[\w\-.~:/?#@!$&+,;=%]*[\w/=])`
const INLINE = new RegExp([String.raw`\\(?<escaped>[*[\]<>#!|~_\-.])`, LINK, BOLD, ITALIC, BARE_ADDRESS].join('|'), 'g')
const LINE_START =
  /^(?:(?<heading>#+\s+|##+)|(?<bullet>[-*+]\s+|[•·]\s*)|(?<number>\d{1,2})(?:[.)]\s+|[、）．]\s*|\.(?=\p{Script=Han})))/u

const TAG = /<\/?[a-z][a-z\d]*(\s[^<>]*)?\/?>|&(nbsp|amp|lt|gt|quot|#\d+);/i
const UNREAD = /\*\*|~~.+~~|`.+`|!?\[[^[\]]*\] ?\([^)]*[/#][^)]*\)?|^\|.*\|$|^> |^-{3,}$|^\/media\/\S+$/

function readInline(source: string, around: Omit<TextMark, 'start' | 'end'> = {}): { text: string; marks: TextMark[] } {
  const result = { text: '', marks: [] as TextMark[] }
  function add(text: string, style = around): void {
    const start = result.text.length
    if (text && Object.keys(style).length) result.marks.push({ start, end: start + text.length, ...style })
    result.text += text
  }
  function nest(inner: string, style: typeof around): void {
    const { text, marks } = readInline(inner, { ...around, ...style })
    const offset = result.text.length
    result.marks.push(...marks.map((mark) => ({ ...mark, start: mark.start + offset, end: mark.end + offset })))
    result.text += text
  }
  let done = 0
  for (const found of source.matchAll(INLINE)) {
    const { escaped, label, address, bold, italic, bare } = found.groups!
    const to = address && readLink(address)
    add(source.slice(done, found.index))
    done = found.index + found[0].length
    if (label && to) nest(label, { to })
    else if (bold) nest(bold, { bold: true })
    else if (italic) nest(italic, { italic: true })
    else add(escaped ?? found[0], bare ? { to: bare, ...around } : around)
  }
  add(source.slice(done))
  return result
}

export function readBody(body: string): ArticleBlock[] {
  const blocks: ArticleBlock[] = []
  function addWords(line: string): void {
    const start = LINE_START.exec(line)
    const { heading, bullet, number } = start?.groups ?? {}
    const { text, marks } = readInline(line.slice(start?.[0].length))
    if (!text) return
    if (!bullet && !number) {
      blocks.push({ type: heading ? 'heading' : 'paragraph', text, ...(marks.length > 0 && { marks }) })
      return
    }
    let list = blocks.at(-1)
    if (list?.type !== 'list' || 'start' in list !== !!number) {
      blocks.push((list = { type: 'list', items: [], ...(number && { start: Number(number) }) }))
    }
    if (marks.length) list.marks ??= list.items.map(() => [])
    list.items.push(text)
    list.marks?.push(marks)
  }
  for (const line of body.split('\n')) {
    let done = 0
    for (const { 0: whole, index, groups } of line.matchAll(PICTURE)) {
      addWords(line.slice(done, index).trim())
      const { caption = '', address = '' } = groups!
      // A picture from anywhere else is reported, and takes no place.
      if (address.startsWith(MEDIA_PREFIX))
        blocks.push({ type: 'paragraph', text: caption.trim(), picInfo: mediaAddress(address) })
      done = index + whole.length
    }
    addWords(line.slice(done).trim())
  }
  return blocks
}

export interface BodyLine {
  pictures: string[]
  links: string[]
  /** Markup that would be shown as it was typed. */
  unread?: string
}

/** What one line of a body names, as typed. */
export function inspectLine(line: string): BodyLine {
  const pictures = [...line.matchAll(PICTURE)].map(({ groups }) => groups!.address!)
  const words = line.replace(PICTURE, '').replace(/\\./g, '').trim()
  const links = [...words.matchAll(new RegExp(LINK, 'g'))].map(({ groups }) => groups!.address!)
  const { text } = readInline(words.replace(new RegExp(LINK, 'g'), '$<label>'))
  return { pictures, links, unread: (TAG.exec(text) ?? UNREAD.exec(text))?.[0] }
}

/** Markup in a text that is not a body, where none is read. */
export function markupIn(text: string): string | undefined {
  return (TAG.exec(text) ?? /\*\*[^*]+\*\*|!?\[[^[\]]*\]\((\/|#|https?:)[^)]*\)/.exec(text))?.[0]
}
