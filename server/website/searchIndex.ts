import type { Block } from '../../protocol/blocks.js'
import { EVENT_TYPES, type Article, type SearchHit } from '../../protocol/content.js'
import { valueFormatOf } from '../../protocol/notation.js'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import type { Edition } from './files/edition.js'
import { MEDIA_PREFIX } from './files/values.js'
import { offeredPage, offersArticle, offersRoute } from './offered.js'
import { liveWords, wordbookOf } from './searchLive.js'
import { fold } from './searchText.js'

/** Fields that hold names for the program, and no words that a visitor sees. */
const UNSEEN = new Set(['type', 'kind', 'source', 'to', 'group', 'linkUrl'])
/** Fields that say what their neighbours are about. */
const HEADINGS = new Set(['title', 'label', 'name', 'role'])

export interface Entry {
  text: string
  /** `context` is found but never quoted: a page's section, or an article's date, source and topic. */
  folded: Record<'title' | 'headings' | 'text' | 'context', string>
}

export interface IndexEntry extends Entry {
  hit: Omit<SearchHit, 'excerpt' | 'matches'>
}

/** An article or a document. */
export type Listed = Pick<Article, 'title' | 'summary' | 'date'> &
  Partial<Pick<Article, 'body' | 'source' | 'topic' | 'typeCode'>>

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return !value || value.startsWith(MEDIA_PREFIX) ? [] : [value]
  if (typeof value !== 'object' || value === null) return []
  if ('value' in value && 'label' in value) {
    const figure = value as { label: string; value: string; unit?: string }
    return [`${figure.label} ${figure.value} ${figure.unit ?? ''}`.trim()]
  }
  return Object.entries(value).flatMap(([key, inner]) => (UNSEEN.has(key) ? [] : wordsIn(inner)))
}

function headingsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => (HEADINGS.has(key) ? wordsIn(inner) : headingsIn(inner)))
}

function entryOf(title: string, parts: unknown, context: string[]): Entry {
  // Headings and cells have no full stop, and would run together in an excerpt.
  const pieces = wordsIn(parts).map((words) => (/[.?!。？！]$/.test(words) ? words : `${words} ·`))
  const text = pieces.join(' ').replace(/\s+/g, ' ').replace(/ ·$/, '')
  const lines = (texts: string[]) => fold(texts.join('\n'))
  const folded = { title: fold(title), headings: lines(headingsIn(parts)), text: fold(text), context: lines(context) }
  return { text, folded }
}

/** A block with its numbers and live lists as the words that stand on the page. */
function asShown(edition: Edition, block: Block): unknown {
  if (block.type === 'live') return { ...block, note: [liveWords(edition, block.source), block.note] }
  if (block.type === 'table') return { ...block, rows: block.rows.map(([title, ...cells]) => ({ title, cells })) }
  if (block.type === 'progress')
    return { ...block, items: block.items.map((item) => ({ ...item, percent: `${item.percent}%` })) }
  if (block.type !== 'chart') return block
  const { labels, series, ...rest } = block
  const format = valueFormatOf(series)
  const points = (values: number[]) => labels.map((label, at) => ({ label, value: format(values[at]) }))
  return { ...rest, series: series.map(({ name, values }) => ({ name, points: points(values) })) }
}

function once<Key extends object, Value>(known: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make()
  known.set(key, value)
  return value
}

const itemEntries = new WeakMap<Listed, Entry>()

export function entryOfItem(edition: Edition, item: Listed): Entry {
  return once(itemEntries, item, () => {
    const { word, day } = wordbookOf(edition)
    const { title, summary, body, date, source = '', topic, typeCode } = item
    const event = word(`eventTypes.${EVENT_TYPES[Number(typeCode) - 1]}`)
    return entryOf(title, [summary, body], [day(date), source, event, word(`topics.${topic}`)])
  })
}

function build(edition: Edition): IndexEntry[] {
  const { word } = wordbookOf(edition, 'nav')
  const pages = SITE_ROUTES.flatMap((route): IndexEntry | [] => {
    const page = offeredPage(edition, route)
    if (!page || route.path === '/search' || !offersRoute(edition, route)) return []
    const { title, lead, blocks } = page
    const context = [word(`sections.${route.section}`), word(`groups.${route.group}`)]
    const entry = entryOf(title, [lead, blocks.map((block) => asShown(edition, block))], context)
    return { ...entry, hit: { type: 'page', path: route.path, title } }
  })
  const articles = edition.articles
    .filter((article) => offersArticle(edition, article))
    .map((article): IndexEntry => {
      const { path, title, date } = article
      return { ...entryOfItem(edition, article), hit: { type: 'article', path, title, date } }
    })
  return [...pages, ...articles]
}

const indexes = new WeakMap<Edition, IndexEntry[]>()

/** Built at the first search after each edit. */
export function searchIndex(edition: Edition): IndexEntry[] {
  return once(indexes, edition, () => build(edition))
}
