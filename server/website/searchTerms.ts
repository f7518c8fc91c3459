/** Turns what a visitor typed into the patterns that a hit must hold. */
import { fold } from './searchText.js'

const HAN = /\p{Script=Han}/u
const NOUN_FILLERS = ['查询', '信息']
/** What a question is wrapped in. These are dropped, unless they are all there is. */
const FILLERS = new Set(
  [
    'a an the of for to in on at and with is are was do does did can i my we you your there any please much many latest',
    "how what what's where where's when who who's which why become",
    '的 了 吗 呢 是 有 没有 我 你 你们 贵司 想 要 能 可以 请问 成为 最新 今天 今日',
    '多少 什么 时候 什么时候 怎么 怎么样 怎样 如何 哪里 哪些 谁',
    ...NOUN_FILLERS,
  ].flatMap((line) => line.split(' ')),
)

/** The longest phrase of the synonyms that is recognised in a longer key. */
const PHRASE_WORDS_MAX = 6

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

/** Each word of the editors' list, with all the words that it stands for. */
export type Synonyms = Map<string, string[]>

export function readSynonyms(lines: string[]): Synonyms {
  const synonyms: Synonyms = new Map()
  for (const line of lines) {
    const words = line
      .split(/[,，、;；]/)
      .map((word) => fold(word.trim().replace(/\s+/g, ' ')))
      .filter(Boolean)
    for (const word of words) synonyms.set(word, [...new Set([...(synonyms.get(word) ?? []), ...words])])
  }
  return synonyms
}

export interface Term {
  word: string
  /** As typed. */
  typed: RegExp
  /** As typed, or any synonym. */
  any: RegExp
}

const literal = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

function singular(word: string): string {
  if (!/[a-z]{3}s$/.test(word) || /(ss|us|is|news)$/.test(word)) return word
  return word.replace(/(?<=[a-z]{2})ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|s$/, '')
}

/** British and American spellings find each other: fertiliser and fertilizer, odour and odor, centre and center. */
const inEitherSpelling = (source: string): string =>
  source
    .replace(/(?<=[a-z]{3})i[sz](?=[aei])/g, 'i[sz]')
    .replace(/(?<=[a-z]{2})ou?r/g, 'ou?r')
    .replace(/(?<=cent|fib|lit|met)(re|er)$/, '(?:re|er)')

/**
 * Chinese matches anywhere. An English word must start a word, so that "ration" does not find "operations".
 * A plural or a word of the synonyms must be the whole word, or "interns" would bring in "internal".
 */
function sourceOf(word: string, isWhole: boolean): string {
  const stem = singular(word)
  const forms = new Set([word, stem, stem.replace(/(?<=[a-z][^aeiou])y$/, 'ies')])
  const start = /^[a-z]/.test(word) ? '(?<![a-z])' : ''
  const end = isWhole && /[a-z]$/.test(word) ? '(?:e?[sd]|ing)?(?![a-z])' : ''
  return `${start}(?:${[...forms].map(literal).map(inEitherSpelling).join('|')})${end}`
}

function termOf(word: string, synonyms: Synonyms): Term {
  const alike = synonyms.get(word) ?? synonyms.get(singular(word)) ?? []
  const typed = sourceOf(word, alike.length > 0 || singular(word) !== word)
  const others = alike.filter((other) => other !== word).toSorted((a, b) => b.length - a.length)
  const any = [...others.map((other) => sourceOf(other, true)), typed].join('|')
  return { word, typed: new RegExp(typed, 'g'), any: new RegExp(any, 'g') }
}

/** Joins neighbours that the list has as one phrase, like "market cap". */
function joinPhrases(words: string[], synonyms: Synonyms): string[] {
  if (!words.length) return []
  const phraseOf = (length: number) => fold(words.slice(0, length).join(' '))
  let length = Math.min(words.length, PHRASE_WORDS_MAX)
  while (length > 1 && !synonyms.has(phraseOf(length)) && !synonyms.has(singular(phraseOf(length)))) length--
  return [phraseOf(length), ...joinPhrases(words.slice(length), synonyms)]
}

/** The segmenter spells words that it does not know one character at a time, and single characters match anything. */
function segment(text: string): string[] {
  const words = [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike).map((each) => each.segment)
  const isLone = (word = '') => word.length === 1 && HAN.test(word) && !FILLERS.has(word)
  const joined: string[] = []
  words.forEach((word, index) => {
    const before = words[index - 1] ?? ''
    // "查询" alone says nothing, but "查询码" does.
    const continues = isLone(word) && (isLone(before) || NOUN_FILLERS.includes(before))
    joined.push(continues ? joined.pop() + word : word)
  })
  return joined
}

/** Chinese is typed without spaces: "2025年报" is a year and a word of the list, and "饲料灭菌" two words. */
function splitChinese(text: string, synonyms: Synonyms): string[] {
  if (!HAN.test(text)) return text ? [text] : []
  const listed = [...synonyms.keys()].filter((word) => word.length > 1 && HAN.test(word) && text.includes(word))
  const [longest] = listed.sort((a, b) => b.length - a.length)
  if (!longest) return segment(text)
  const at = text.indexOf(longest)
  const [before, after] = [text.slice(0, at), text.slice(at + longest.length)]
  return [...splitChinese(before, synonyms), longest, ...splitChinese(after, synonyms)]
}

/** Each word once, without the fillers. */
function tellingWords(words: string[]): string[] {
  const telling = words.filter((word) => !FILLERS.has(word))
  return [...new Set(telling.length ? telling : words)]
}

export interface Readings {
  /** The whole key, which a hit need not hold in one piece. */
  phrase: Term
  /** The key's words. A hit holds all of these, or else all of `split`. */
  words: Term[]
  split: Term[]
  /** A piece of `split` is one character, as in 总 and 资产, and so matches nearly anything. */
  isSplitLoose: boolean
}

/** People put the company's name, or its first word, before what they want. Its own pages seldom repeat it. */
export function withoutCompany(key: string, company: string): string {
  const name = company.normalize('NFKC')
  const short = HAN.test(name) ? name.slice(0, 2) : name.split(' ')[0]!
  const start = new RegExp(`^(?:${literal(name)}|${literal(short)})(?:['’]s)?(?![a-z])\\s*(?=[\\p{L}\\d]{2})`, 'iu')
  const typed = key.normalize('NFKC')
  return typed.toLowerCase() === name.toLowerCase() ? key : typed.replace(start, '')
}

export function readKey(key: string, synonyms: Synonyms): Readings | undefined {
  const typed = key
    .split(/[\s，、；]+/)
    .flatMap((word) => fold(word).split(' '))
    .map((word) => word.replace(/^["'“”「《]+|["'“”」》,.?!。]+$/g, ''))
    .filter(Boolean)
  if (!typed.length) return undefined
  const words = tellingWords(joinPhrases(typed, synonyms))
  const pieces = tellingWords(words.flatMap((word) => splitChinese(word, synonyms)))
  const termsOf = (some: string[]) => some.map((word) => termOf(word, synonyms))
  return {
    phrase: termOf(fold(typed.join(' ')), synonyms),
    words: termsOf(words),
    split: termsOf(pieces),
    isSplitLoose: pieces.some((piece) => piece.length === 1 && HAN.test(piece) && !synonyms.has(piece)),
  }
}
