/** Schemas for what people type: stray spaces and full-width characters give the same result as clean input. */
import { z } from 'zod'
import { LABEL_MAX } from '../../protocol/limits.js'

export function tidy(text: string): string {
  return text.normalize('NFKC').trim()
}

/** A name or title. Chinese punctuation is kept as typed. */
export const label = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(LABEL_MAX)
  .transform((text) => text.toWellFormed())

/** A number, or text that spells one. Empty text counts as absent. */
export function typedNumber<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? (tidy(value) ? Number(tidy(value)) : undefined) : value),
    schema,
  )
}

/** A list of short texts, without blanks and repeats. */
export function typedList(maxItems: number): z.ZodType<string[]> {
  return z
    .array(z.string().max(LABEL_MAX))
    .max(maxItems)
    .transform((items) => [...new Set(items.map((item) => item.trim().toWellFormed()).filter(Boolean))])
}

/** A yes or no in a query. Left empty, it is absent. */
export const optionalFlag = z.preprocess((value) => value || undefined, z.stringbool().optional())

/** A switch in a query string. */
export const queryFlag = optionalFlag.transform((flag) => flag ?? false)
