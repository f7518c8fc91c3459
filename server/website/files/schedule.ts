/** A date in the future means "publish then", for an article and for each dated entry of a collection. */
import type { Wording } from '../../../protocol/content.js'
import { articleId } from './layout.js'
import type { ParsedFile } from './parseFile.js'
import { isWithin, type FieldPath, type Place } from './problems.js'
import { DEPTH_MAX, isGroup, wordIn } from './salvage.js'
import { date as dateSchema } from './values.js'

export interface Scheduled extends Place {
  /** The article, as the empty path, or the entry. */
  item: FieldPath
  date: string
  title?: Wording
}

const isDue = (node: unknown, today: string) => !isGroup(node) || typeof node.date !== 'string' || node.date <= today

/** A file's value without what is dated after `today`. */
export function published(value: unknown, today: string): unknown {
  if (!isDue(value, today)) return undefined
  if (Array.isArray(value)) return value.filter((item) => isDue(item, today)).map((item) => published(item, today))
  if (!isGroup(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, published(inner, today)]))
}

export const canBeScheduled = (file: string): boolean => !!articleId(file) || file.startsWith('collections/')

export function scheduledIn(file: string, { yaml, problems }: ParsedFile, today: string): Scheduled[] {
  function find(node: unknown, item: FieldPath): Scheduled[] {
    if (!isGroup(node) || item.length > DEPTH_MAX || problems.some(({ lost }) => lost && isWithin(item, lost)))
      return []
    const date = dateSchema.safeParse(wordIn(node.date, 'zh')).data
    if (!date || date <= today) {
      const inner = Array.isArray(node) ? [...node.entries()] : Object.entries(node)
      return inner.flatMap(([key, value]) => find(value, [...item, key]))
    }
    const [zh, en] = [wordIn(node.title ?? node.product, 'zh'), wordIn(node.title ?? node.product, 'en')]
    const field = [...item, 'date']
    return [{ file, line: yaml?.lineOf(field), field, item, date, ...(zh && en && { title: { zh, en } }) }]
  }
  return canBeScheduled(file) ? find(yaml?.tree, []) : []
}
