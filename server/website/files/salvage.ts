/** Checks a file's tree against its schema in both languages, and leaves out only the items that have a mistake. */
import type { z } from 'zod'
import type { ContentLanguage, Wording } from '../../../protocol/content.js'
import { isWithin, say, type FieldPath } from './problems.js'
import { isBlank, BLANK } from './values.js'

export type Bilingual<Value> = Record<ContentLanguage, Value>

export const LANGUAGES: readonly ContentLanguage[] = ['zh', 'en']

export interface FileKind<Value = unknown> {
  schema: z.ZodType<Value>
  /** The item that a mistake at this place costs. The empty path is the whole file. */
  itemAt(path: FieldPath): FieldPath
  /** Values that let the rest of the file be shown when one of its top fields is lost. */
  spares?: Record<string, unknown>
  /** The words that the file should have, where the schema cannot tell. */
  words?: FieldPath[]
  /** Whether an item is a word, for which another wording stands in. */
  isWord?(item: FieldPath): boolean
}

export interface Complaint {
  field: FieldPath
  message: Wording
  line?: number
  /** The field is not wrong in itself, but stands where it means nothing. */
  isMisplaced?: boolean
}

export interface Salvage<Value> {
  value?: Bilingual<Value>
  losses: (Complaint & { lost: FieldPath })[]
}

/** A YAML alias can even hold itself. */
export const DEPTH_MAX = 16

const MISSING = say('is missing. Add it, or check its spelling and indent.', '没有填写。请补上，或检查拼写和缩进。')
const UNKNOWN = say('is not a known field. Check its spelling and indent.', '不是这里可用的字段。请检查拼写和缩进。')
const BESIDE = say(
  'cannot stand beside zh and en. Check the indent; inside { }, quote text that holds a comma.',
  '不能与 zh、en 并列。请检查缩进；在 { } 中，含逗号的文字要加英文引号。',
)
const GROUP = say('must be a group of "name: value" lines.', '下面应是若干行“名称: 内容”。')
const SHAPES: Record<string, Wording> = {
  string: say(
    'must be one value. Put text that holds ": " or starts with [ or { in quotes.',
    '应是一段文字。含“: ”或以 [、{ 开头的文字，请用英文引号括起来。',
  ),
  array: say('must be a list, with "- " before each item.', '应是列表，每一项以“- ”开头。'),
}

export const isGroup = (node: unknown): node is Record<string, unknown> => typeof node === 'object' && node !== null
export const isPair = (node: unknown): node is Partial<Bilingual<unknown>> =>
  isGroup(node) && LANGUAGES.some((language) => language in node)

function complaintsOf(issue: z.core.$ZodIssue): Complaint[] {
  const field = issue.path
  if (issue.code === 'custom')
    return [{ field, message: (issue.params as Wording | undefined) ?? say(issue.message, issue.message) }]
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ field: [...field, key], message: UNKNOWN, isMisplaced: true }))
  }
  if (issue.code === 'invalid_union' && 'options' in issue && Array.isArray(issue.options)) {
    return [
      { field, message: say(`must be one of ${issue.options.join(', ')}.`, `应是 ${issue.options.join('、')} 之一。`) },
    ]
  }
  if (issue.code === 'invalid_key') return [{ field, message: UNKNOWN, isMisplaced: true }]
  if (issue.input === undefined) return [{ field, message: MISSING }]
  if (issue.code !== 'invalid_type') return [{ field, message: say(issue.message, issue.message) }]
  return [{ field, message: SHAPES[issue.expected] ?? GROUP, isMisplaced: true }]
}

/** `known` are the mistakes that reading the lines has found already. */
export function salvage<Value>(tree: unknown, kind: FileKind<Value>, known: Complaint[]): Salvage<Value> {
  const losses = known.map((complaint) => ({ ...complaint, lost: kind.itemAt(complaint.field) }))
  const idOf = (path: FieldPath) => path.join('\n')

  for (;;) {
    const gone = new Set(losses.map(({ lost }) => idOf(lost)))
    if (gone.has('')) return { losses }
    const found: Complaint[] = []

    function check(language: ContentLanguage): Value | undefined {
      /** Where in the file each place of the checked tree is, now that items have been left out. */
      const origins = new Map<string, FieldPath>()

      /** Replaces each `{ zh, en }` by one of the two. */
      function choose(node: unknown, path: FieldPath, place: FieldPath): unknown {
        origins.set(idOf(place), path)
        if (!isGroup(node)) return typeof node === 'string' ? node.trim() : undefined
        if (path.length > DEPTH_MAX) {
          found.push({ field: path, message: say(`nests more than ${DEPTH_MAX} levels deep.`, '嵌套的层级太深。') })
          return undefined
        }
        const keys = Array.isArray(node) ? [...node.keys()] : Object.keys(node)
        const kept = keys.filter((key) => !gone.has(idOf([...path, key])))
        if (Array.isArray(node)) return kept.map((key, at) => choose(node[key], [...path, key], [...place, at]))
        const strangers = kept.filter((key) => !LANGUAGES.some((each) => each === key))
        // Among many fields, it is the zh or en that has strayed.
        if (isPair(node) && strangers.length < 2 && path.length) {
          found.push(...strangers.map((key) => ({ field: [...path, key], message: BESIDE, isMisplaced: true })))
          const texts = LANGUAGES.map((each) => (node as Record<string, unknown>)[each])
          if (texts.every((text) => text === null)) return undefined
          const chosen = choose(node[language], [...path, language], place)
          if (chosen === undefined)
            found.push({ field: [...path, language], message: language in node ? BLANK : MISSING, isMisplaced: true })
          return chosen ?? ''
        }
        const strays = kept.filter((key) => !strangers.includes(key))
        found.push(...strays.map((key) => ({ field: [...path, key], message: UNKNOWN, isMisplaced: true })))
        const fields = strangers.map((key) => [
          key,
          choose((node as Record<string, unknown>)[key], [...path, key], [...place, key]),
        ])
        return Object.fromEntries(fields)
      }

      const chosen = choose(tree, [], [])
      const spares = Object.entries(kind.spares ?? {}).filter(([key]) => gone.has(key))
      const input = spares.length ? { ...(chosen as object), ...Object.fromEntries(spares) } : chosen
      const { data, error } = kind.schema.safeParse(input, { reportInput: true })
      const originOf = (place: FieldPath): FieldPath =>
        origins.get(idOf(place)) ?? [...originOf(place.slice(0, -1)), place.at(-1)!]
      for (const complaint of error?.issues.flatMap(complaintsOf) ?? []) {
        const field = originOf(complaint.field)
        const isEmpty = complaint.message === MISSING && origins.has(idOf(complaint.field))
        found.push({ ...complaint, field, ...(isEmpty && { message: BLANK, isMisplaced: true }) })
      }
      return data
    }

    const [zh, en] = LANGUAGES.map(check)
    if (!found.length) return { value: { zh: zh!, en: en! }, losses }
    const earlier = [...losses]
    const seen = new Set<string>()
    for (const complaint of found) {
      const { field } = complaint
      if (seen.has(idOf(field))) continue
      seen.add(idOf(field))
      let lost = kind.itemAt(field)
      while (gone.has(idOf(lost))) lost = kind.itemAt(lost.slice(0, -1)).slice(0, lost.length - 1)
      // A list that is too short without its bad items is no new mistake: those items cost more.
      const causes = earlier.filter((loss) => isWithin(loss.lost, field) && loss.lost.length <= field.length + 1)
      for (const cause of causes) cause.lost = lost
      if (!causes.length) losses.push({ ...complaint, lost })
    }
  }
}

/** One language of a word, if that much of it can be read. */
export function wordIn(node: unknown, language: ContentLanguage): string | undefined {
  const word = isPair(node) ? node[language] : node
  return typeof word === 'string' && !isBlank(word) ? word.trim() : undefined
}
