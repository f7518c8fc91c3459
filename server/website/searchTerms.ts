/** Turns what a visitor typed into the patterns that a hit must hold. */
import { fold } from './searchText.js'

const HAN = /\p{Script=Han}/u
const NOUN_FILLERS = ['查询', '信息']
/** What a question is wrapped in. These are dropped, unless they are all there is. */
const FILLERS = new Set(
  [
    'a an the of for to in on at and is are do does can i my you your how what where when much many latest',
    '的 了 吗 呢 是 有 我 想 要 请问 多少 什么 怎么 怎么样 怎样 如何 哪里 哪些 最新 今天 今日',
    ...NOUN_FILLERS,
  ].flatMap((line) => line.split(' ')),
)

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

/**
 * Chinese matches anywhere. An English word must start a word, so that "ration" does not find "operations".
 * One that the visitor did not type must be the whole word, or "IR" would bring in "irrigation".
 */
function sourceOf(word: string, isWhole: boolean): string {
  const stem = singular(word)
  const forms = new Set([word, stem, stem.replace(/(?<=[a-z][^aeiou])y$/, 'ies')])
  const start = /^[a-z]/.test(word) ? '(?<![a-z])' : ''
  const end = isWhole && /[a-z]$/.test(word) ? '(?:e?s)?(?![a-z])' : ''
  return `${start}(?:${[...forms].map(literal).join('|')})${end}`
}

function termOf(word: string, synonyms: Synonyms): Term {
  const alike = synonyms.get(word) ?? synonyms.get(singular(word)) ?? []
  const typed = sourceOf(word, alike.length > 0 && word.length <= 3)
  const others = alike.filter((other) => other !== word).toSorted((a, b) => b.length - a.length)
  const any = [...others.map((other) => sourceOf(other, true)), typed].join('|')
  return { typed: new RegExp(typed, 'g'), any: new RegExp(any, 'g') }
}

/** Joins neighbours that the list has as one phrase, like "market cap". */
function joinPhrases(words: string[], synonyms: Synonyms): string[] {
  if (!words.length) return []
  const phraseOf = (length: number) => fold(words.slice(0, length).join(' '))
  let length = words.length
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

function withoutFillers(words: string[]): string[] {
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length ? telling : words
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

export function readKey(key: string, synonyms: Synonyms): Readings | undefined {
  const typed = key
    .split(/[\s，、；]+/)
    .flatMap((word) => fold(word).split(' '))
    .map((word) => word.replace(/^["'“”「《]+|["'“”」》,.?!。]+$/g, ''))
    .filter(Boolean)
  if (!typed.length) return undefined
  const words = withoutFillers(joinPhrases(typed, synonyms))
  const pieces = withoutFillers(words.flatMap((word) => splitChinese(word, synonyms)))
  const termsOf = (some: string[]) => some.map((word) => termOf(word, synonyms))
  return {
    phrase: termOf(fold(typed.join(' ')), synonyms),
    words: termsOf(words),
    split: termsOf(pieces),
    isSplitLoose: pieces.some((piece) => piece.length === 1 && HAN.test(piece) && !synonyms.has(piece)),
  }
}
