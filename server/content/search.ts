import type { LiveSource } from '../../protocol/blocks.js'
import type { ArticleType, SearchHit } from '../../protocol/content.js'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import type { CollectionName } from './files/collectionSchemas.js'
import type { Edition } from './files/edition.js'
import { MEDIA_PREFIX } from './files/values.js'

const EXCERPT_CHARACTERS = { zh: 90, en: 190 }
/** Their lists are on pages that are offered in Chinese only. */
const CHINESE_ONLY: ArticleType[] = ['party', 'media']
/** Fields that hold names for the program, and no words that a visitor sees. */
const UNSEEN = new Set(['type', 'kind', 'source', 'to', 'group', 'linkUrl', 'unit'])

/** A collection is found through the page that shows it. */
const SHOWN: Partial<Record<LiveSource, CollectionName>> = {
  brief: 'brief',
  milestones: 'milestones',
  leaders: 'leaders',
  breedingPigs: 'breedingPigs',
  hogOffers: 'pigSale',
  meatSale: 'meatSale',
  partners: 'partners',
  certifications: 'certifications',
  announcements: 'announcements',
  publicWelfare: 'welfare',
  reports: 'reports',
  policies: 'policies',
}

interface Entry {
  hit: Omit<SearchHit, 'excerpt'>
  text: string
  folded: { title: string; text: string }
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.startsWith(MEDIA_PREFIX) ? [] : [value]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) => (UNSEEN.has(key) ? [] : wordsIn(inner)))
}

const HAN = /\p{Script=Han}/u
const SPACE_BESIDE_HAN = /(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu

/** Evens out case, width and apostrophes, and the optional space in "8 分钟". */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(SPACE_BESIDE_HAN, '')
}

function entryOf(hit: Entry['hit'], parts: unknown): Entry {
  const text = wordsIn(parts).join(' ').replace(/\s+/g, ' ')
  return { hit, text, folded: { title: fold(hit.title), text: fold(text) } }
}

function indexOf(edition: Edition): Entry[] {
  const english = edition.language === 'en'
  const pages = SITE_ROUTES.flatMap((route) => {
    const page = edition.page(route)
    if (!page || route.path === '/search' || (english && route.enHidden)) return []
    const lists = page.blocks.map((block) => {
      const name = block.type === 'live' && SHOWN[block.source]
      return name && edition.collection(name)
    })
    return entryOf({ type: 'page', path: route.path, title: page.title }, [page.lead, page.blocks, lists])
  })
  const articles = edition.articles
    .filter(({ type }) => !(english && CHINESE_ONLY.includes(type)))
    .map(({ path, title, date, summary, body }) => entryOf({ type: 'article', path, title, date }, [summary, body]))
  return [...pages, ...articles]
}

/** Folding changes lengths, so a place in the folded text is traced back by bisection. */
function unfoldedOffset(text: string, foldedOffset: number): number {
  let [low, high] = [0, text.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (fold(text.slice(0, middle)).length < foldedOffset) low = middle + 1
    else high = middle
  }
  return low
}

function excerptOf({ text, folded }: Entry, patterns: RegExp[], length: number): string {
  const found = patterns.map((pattern) => folded.text.search(pattern)).find((offset) => offset >= 0) ?? 0
  const start = Math.max(0, unfoldedOffset(text, found) - Math.floor(length / 4))
  let excerpt = text.slice(start, start + length)
  if (start > 0) excerpt = `…${excerpt.replace(/^([\udc00-\udfff]|[!-~]{0,20} )/, '')}`
  if (start + length < text.length) excerpt = `${excerpt.replace(/([\ud800-\udbff]| [!-~]{0,20})$/, '')}…`
  return excerpt
}

/** Chinese matches anywhere. An English word must start a word, so that "ration" does not find "operations". */
function patternOf(term: string): RegExp {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return new RegExp(/^[a-z]/.test(term) ? `(?<![a-z])${literal}` : literal, 'g')
}

const indexes = new WeakMap<Edition, Entry[]>()
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

function rank(edition: Edition, terms: string[]): { entry: Entry; patterns: RegExp[] }[] {
  const index = indexes.get(edition) ?? indexOf(edition)
  indexes.set(edition, index)
  const patterns = terms.map(patternOf)
  const phrase = patternOf(fold(terms.join(' ')))
  const count = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0
  // A title outweighs any number of mentions in the text.
  const score = ({ folded }: Entry, pattern: RegExp) =>
    (count(pattern, folded.title) ? 10 : 0) + Math.min(count(pattern, folded.text), 9)
  return index
    .filter((entry) => terms.length > 0 && patterns.every((pattern) => score(entry, pattern) > 0))
    .map((entry) => ({ entry, total: [phrase, ...patterns].reduce((sum, each) => sum + score(entry, each), 0) }))
    .sort((a, b) => b.total - a.total)
    .map(({ entry }) => ({ entry, patterns: [phrase, ...patterns] }))
}

/** Pages and articles that hold every word of `key`, best first. Excerpts are cut on demand, a page at a time. */
export function search(edition: Edition, key: string): (() => SearchHit)[] {
  const terms = key
    .split(/[\s，、；]+/)
    .map((term) => fold(term).replace(/^["'“”「《]+|["'“”」》,.?!。]+$/g, ''))
    .filter(Boolean)
  let found = rank(edition, terms)
  if (!found.length && HAN.test(key)) {
    // Chinese is typed without spaces: "饲料灭菌" may be two words that stand apart in the text.
    const words = [...segmenter.segment(terms.join(' '))].filter(({ isWordLike }) => isWordLike)
    found = rank(edition, pairUp(words.map(({ segment }) => segment)))
  }
  const length = EXCERPT_CHARACTERS[edition.language]
  return found.map(({ entry, patterns }) => () => ({ ...entry.hit, excerpt: excerptOf(entry, patterns, length) }))
}

/** The segmenter spells words that it does not know one character at a time, and single characters match anything. */
function pairUp(words: string[]): string[] {
  const joined: string[] = []
  words.forEach((word, index) => {
    const continues = word.length === 1 && words[index - 1]?.length === 1
    joined.push(continues ? joined.pop() + word : word)
  })
  return joined
}
