import type { SearchHit } from '../../protocol/content.js'
import type { Edition } from './files/edition.js'
import { entryOfItem, searchIndex, type Entry, type Listed } from './searchIndex.js'
import { wordbookOf } from './searchLive.js'
import { readKey, readSynonyms, withoutCompany, type Readings, type Term } from './searchTerms.js'
import { fold, unfoldedOffset } from './searchText.js'

const EXCERPT_CHARACTERS = { zh: 90, en: 190 }

/** What a word is worth in each part of an entry. A title outweighs a heading, and that any number of mentions. */
const WORTH = { title: 16, headings: 6, context: 6, mentionsMax: 5, asTyped: 1, onPage: 2 }

const holds = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0

function scoreOf({ folded }: Entry, { any, typed }: Term): number {
  const places = (['title', 'headings', 'context'] as const).filter((part) => holds(folded[part], any))
  const mentions = Math.min(folded.text.match(any)?.length ?? 0, WORTH.mentionsMax)
  const asTyped = holds(folded.title, typed) || holds(folded.text, typed) ? WORTH.asTyped : 0
  return places.reduce((sum, part) => sum + WORTH[part], mentions + asTyped)
}

/** Gives a function that says which reading of the key one of `entries` holds in full, if any. */
function matcherAmong(
  entries: Entry[],
  { words, split, isSplitLoose }: Readings,
): (entry: Entry) => Term[] | undefined {
  const holdsAll = (entry: Entry, terms: Term[]) => terms.length > 0 && terms.every((term) => scoreOf(entry, term) > 0)
  const readings = isSplitLoose && entries.some((entry) => holdsAll(entry, words)) ? [words] : [words, split]
  return (entry) => readings.find((terms) => holdsAll(entry, terms))
}

function excerptOf({ text, folded }: Entry, terms: Term[], length: number): string {
  const patterns = terms.flatMap(({ typed, any }) => [typed, any])
  const found = patterns.map((pattern) => folded.text.search(pattern)).find((offset) => offset >= 0) ?? 0
  const start = Math.max(0, unfoldedOffset(text, found) - Math.floor(length / 4))
  let excerpt = text.slice(start, start + length)
  if (start > 0) excerpt = `…${excerpt.replace(/^([\udc00-\udfff]|[!-~]{0,20} )/, '')}`
  if (start + length < text.length) excerpt = `${excerpt.replace(/([\ud800-\udbff]| [!-~]{0,20})$/, '')}…`
  return excerpt
}

function matchesIn(text: string, terms: Term[]): string[] {
  const found = terms.flatMap(({ any }) => [...fold(text).matchAll(any)])
  const pieces = found.map(({ 0: match, index }) =>
    text.slice(unfoldedOffset(text, index), unfoldedOffset(text, index + match.length - 1) + 1).trim(),
  )
  return [...new Set(pieces)].filter(Boolean).sort((a, b) => b.length - a.length)
}

const readingsOf = (edition: Edition, key: string): Readings | undefined =>
  readKey(withoutCompany(key, wordbookOf(edition).word('company')), readSynonyms(edition.collection('synonyms') ?? []))

/** Pages and articles that hold every word of `key`, best first. Excerpts are cut on demand, a page at a time. */
export function search(edition: Edition, key: string): (() => SearchHit)[] {
  const readings = readingsOf(edition, key)
  if (!readings) return []
  const index = searchIndex(edition)
  const termsHeld = matcherAmong(index, readings)
  const found = index.flatMap((entry) => {
    const terms = termsHeld(entry)
    if (!terms) return []
    // The mean, so that a key in pieces does not outscore the same key found whole.
    const ofTerms = terms.reduce((sum, term) => sum + scoreOf(entry, term), 0) / terms.length
    const score = scoreOf(entry, readings.phrase) + ofTerms + (entry.hit.type === 'page' ? WORTH.onPage : 0)
    return { entry, terms: [readings.phrase, ...terms], score }
  })
  return found
    .sort((a, b) => b.score - a.score)
    .map(({ entry, terms }) => () => {
      const excerpt = excerptOf(entry, terms, EXCERPT_CHARACTERS[edition.language])
      return { ...entry.hit, excerpt, matches: matchesIn(`${entry.hit.title}\n${excerpt}`, terms) }
    })
}

const SHORTER_KEYS_MAX = 5

/** For a key that finds nothing: those of its words that do, the most telling first. */
export function shorterKeys(edition: Edition, key: string): string[] {
  const index = searchIndex(edition)
  return (readingsOf(edition, key)?.split ?? [])
    .filter(({ word }) => word.length > 1)
    .map((term) => ({ word: term.word, count: index.filter((entry) => scoreOf(entry, term) > 0).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.count - b.count)
    .slice(0, SHORTER_KEYS_MAX)
    .map(({ word }) => word)
}

/** The items of a list that hold every word of `key`, in the list's own order. */
export function keepMatching<Item extends Listed>(edition: Edition, items: Item[], key: string): Item[] {
  const readings = readingsOf(edition, key)
  if (!readings) return items
  const entryOf = (item: Item) => entryOfItem(edition, item)
  const termsHeld = matcherAmong(items.map(entryOf), readings)
  return items.filter((item) => termsHeld(entryOf(item)))
}
