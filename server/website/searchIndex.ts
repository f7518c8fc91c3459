import type { LiveSource } from '../../protocol/blocks.js'
import type { ArticleType, PigOffer, SearchHit } from '../../protocol/content.js'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import type { CollectionName } from './files/collectionSchemas.js'
import type { Edition } from './files/edition.js'
import { MEDIA_PREFIX } from './files/values.js'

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
  meatSale: 'meatSale',
  partners: 'partners',
  certifications: 'certifications',
  announcements: 'announcements',
  publicWelfare: 'welfare',
  reports: 'reports',
  policies: 'policies',
}

const OFFERS: Partial<Record<LiveSource, PigOffer['type']>> = {
  hogOffers: 'hog',
  pigletOffers: 'piglet',
  breedingOffers: 'breeding',
}

export interface Entry {
  hit: Omit<SearchHit, 'excerpt'>
  text: string
  folded: { title: string; text: string }
}

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.startsWith(MEDIA_PREFIX) ? [] : [value]
  if (typeof value !== 'object' || value === null) return []
  if ('value' in value && 'label' in value) {
    const figure = value as { label: string; value: string; unit?: string }
    return [`${figure.label} ${figure.value} ${figure.unit ?? ''}`]
  }
  return Object.entries(value).flatMap(([key, inner]) => (UNSEEN.has(key) ? [] : wordsIn(inner)))
}

const SPACE_BESIDE_HAN = /(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu

/** Evens out case, width and apostrophes, and the optional space in "8 分钟". */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(SPACE_BESIDE_HAN, '')
}

function entryOf(hit: Entry['hit'], parts: unknown): Entry {
  // Headings and cells have no full stop, and would run together in an excerpt.
  const pieces = wordsIn(parts).map((words) => (/[.?!。？！]$/.test(words) ? words : `${words} ·`))
  const text = pieces.join(' ').replace(/\s+/g, ' ').replace(/ ·$/, '')
  return { hit, text, folded: { title: fold(hit.title), text: fold(text) } }
}

function listShown(edition: Edition, source: LiveSource): unknown {
  const name = SHOWN[source]
  return name ? edition.collection(name) : edition.collection('pigSale')?.filter(({ type }) => type === OFFERS[source])
}

function build(edition: Edition): Entry[] {
  const english = edition.language === 'en'
  const pages = SITE_ROUTES.flatMap((route) => {
    const page = edition.page(route)
    if (!page || route.path === '/search' || (english && route.enHidden)) return []
    const lists = page.blocks.map((block) => block.type === 'live' && listShown(edition, block.source))
    return entryOf({ type: 'page', path: route.path, title: page.title }, [page.lead, page.blocks, lists])
  })
  const articles = edition.articles
    .filter(({ type }) => !(english && CHINESE_ONLY.includes(type)))
    .map(({ path, title, date, summary, body }) => entryOf({ type: 'article', path, title, date }, [summary, body]))
  return [...pages, ...articles]
}

const indexes = new WeakMap<Edition, Entry[]>()

/** Built at the first search after each edit. */
export function searchIndex(edition: Edition): Entry[] {
  const index = indexes.get(edition) ?? build(edition)
  indexes.set(edition, index)
  return index
}
