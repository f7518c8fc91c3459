import type { ContentLanguage, Wording } from '../../../protocol/content.js'
import type { ContentPlace, ContentProblem } from '../../../protocol/contentStatus.js'

export type FieldPath = readonly PropertyKey[]

export const isWithin = (path: FieldPath, outer: FieldPath): boolean => outer.every((step, at) => step === path[at])

export const say = (en: string, zh: string): Wording => ({ en, zh })

const COSTS = {
  file: say('Nothing in this file is shown.', '这个文件的内容暂不显示。'),
  article: say('The article is left out.', '这篇文章暂不显示。'),
  item: say('Only ITEM is left out.', '只有 ITEM 这一项暂不显示。'),
  word: say(
    'The other language or the shipped wording stands in, where there is one.',
    '暂用另一种语言或系统自带的文字代替（如果有）。',
  ),
  mended: say('Nothing is lost: the line is read as if mended.', '内容没有丢失，已按改正后的写法显示。'),
  skipped: say('Nothing else is lost: the line is passed over.', '这一行已被跳过，其余内容照常显示。'),
  asTyped: say('Visitors see the markup as it was typed.', '访客会看到这些符号本身。'),
  media: say('The item is shown, but its picture or file does not load.', '内容照常显示，但这张图片或文件打不开。'),
  link: say('The item is shown, but its link leads nowhere.', '内容照常显示，但这个链接打不开。'),
  twice: say('Both articles are shown.', '两篇文章都会显示。'),
  cut: say('The text is shown up to the #.', '只显示 # 之前的文字。'),
  whole: say('The whole line is shown.', '整行文字都会显示。'),
}

export type Cost = keyof typeof COSTS

export interface Place {
  /** Relative to the content folder. */
  file: string
  line?: number
  field?: FieldPath
}

/** A mistake in a content file. */
export interface Problem extends Place {
  message: Wording
  cost: Cost
  /** What is left out, or replaced by another wording. The empty path is the whole file. */
  lost?: FieldPath
  /** It may be as the editor meant it, so it fails no check. */
  isNote?: boolean
}

/** Ends the key that stands in for a line that could not be read, and keeps that key apart from any other. */
export const STAND_IN = '\ue000'

/** Items are counted from 1, as an editor would count them: `blocks[2].title.en`. */
function fieldName(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step + 1}]` : `.${String(step).split(STAND_IN)[0]}`))
  return steps.join('').replace(/^\.|\.$/g, '')
}

export function shownPlace({ file, line, field = [] }: Place): ContentPlace {
  return { file, line, field: fieldName(field) || undefined }
}

/** A message quotes what was typed, which may be a whole picture that was pasted in as text. */
const QUOTED_MAX = 200
const LONG_QUOTE = new RegExp(`([^\\s"“”]{${QUOTED_MAX}})[^\\s"“”]+`, 'gu')
const shortened = (message: string): string => message.replace(LONG_QUOTE, '$1…')

export function shownProblem(problem: Problem): ContentProblem {
  const { message, cost, lost = [], isNote } = problem
  const item = fieldName(lost)
  const costIn = (language: ContentLanguage) =>
    cost === 'item' && !item
      ? say('Only this line, with what stands under it, is left out.', '只有这一行及其下级内容暂不显示。')[language]
      : COSTS[cost][language].replace('ITEM', () => item)
  return {
    ...shownPlace(problem),
    message: say(shortened(message.en), shortened(message.zh)),
    cost: say(costIn('en'), costIn('zh')),
    isMistake: !isNote,
  }
}

export function describePlace({ file, line, field }: ContentPlace): string {
  return `${file}${line ? `:${line}` : ''}:${field ? ` ${field}` : ''}`
}

export function describeProblem(problem: Problem, language: ContentLanguage = 'en'): string {
  const { message, cost, isMistake, ...place } = shownProblem(problem)
  const note = isMistake ? '' : say(' (a note, not a mistake)', '（提醒，不算错误）')[language]
  return `${describePlace(place)} ${message[language]}${language === 'en' ? ' ' : ''}${cost[language]}${note}`
}
