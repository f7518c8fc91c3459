/** Reads the parameters of a content call. An empty one counts as left out. */
import { z } from 'zod'
import { PAGE_SIZE_DEFAULT, PAGE_SIZE_MAX, type Paged } from '../../protocol/content.js'
import { parse } from '../platform/http/failures.js'
import { tidy, typedNumber } from '../platform/http/typed.js'

export type Query = Record<string, unknown>

export function param<Value>(query: Query, name: string, schema: z.ZodType<Value>): Value {
  const typed = query[name]
  const value = typeof typed === 'string' ? typed.trim() || undefined : typed
  return parse(z.object({ [name]: schema }), { [name]: value })[name] as Value
}

export function choice<Word extends string>(query: Query, name: string, words: readonly Word[]): Word | undefined {
  const known = z.string().transform(tidy).pipe(z.enum(words))
  return param(query, name, known.optional())
}

/** Keeps the items whose field `name` is the parameter of that name, or all when it is left out. */
export function filterBy<Name extends string, Item extends Partial<Record<Name, string>>>(
  items: Item[],
  query: Query,
  name: Name,
  words: readonly string[],
): Item[] {
  const wanted = choice(query, name, words)
  return wanted ? items.filter((item) => item[name] === wanted) : items
}

const pageNumber = typedNumber(z.int().min(1).default(1))
const pageLength = typedNumber(z.int().min(1).max(PAGE_SIZE_MAX).default(PAGE_SIZE_DEFAULT))

/** `show` runs only for the items of the page asked for. */
export function pageOf<Item, Shown>(items: Item[], query: Query, show: (item: Item) => Shown): Paged<Shown> {
  const pageNum = param(query, 'pageNum', pageNumber)
  const pageSize = param(query, 'pageSize', pageLength)
  const list = items.slice((pageNum - 1) * pageSize, pageNum * pageSize).map(show)
  return { list, total: items.length, pageNum, pageSize }
}
