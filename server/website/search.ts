import type { SearchHit } from '../../protocol/content.js'
import type { Edition } from './files/edition.js'
import { fold, searchIndex, type Entry } from './searchIndex.js'

const EXCERPT_CHARACTERS = { zh: 90, en: 190 }
const HAN = /\p{Script=Han}/u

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

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

function rank(edition: Edition, terms: string[]): { entry: Entry; patterns: RegExp[] }[] {
  const patterns = terms.map(patternOf)
  const phrase = patternOf(fold(terms.join(' ')))
  const count = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0
  // A title outweighs any number of mentions in the text.
  const score = ({ folded }: Entry, pattern: RegExp) =>
    (count(pattern, folded.title) ? 10 : 0) + Math.min(count(pattern, folded.text), 9)
  return searchIndex(edition)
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
