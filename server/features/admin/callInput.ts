/** The project settings that say which calls have failed, and which are traced. */
import { z } from 'zod'
import type { FailureParams } from '../../../protocol/apiFailure.js'
import { ID_MAX, LABEL_MAX } from '../../../protocol/limits.js'
import type { ApiResultRule } from '../../../protocol/settings.js'
import { because } from '../../platform/http/reasons.js'
import { tidy, typedList } from '../../platform/http/typed.js'

export const LIST_MAX = 100

function refuse(context: z.RefinementCtx, message: string, params: FailureParams): never {
  context.addIssue({ code: 'custom', ...because(message, params) })
  return z.NEVER
}

/** Like `result.code`. `errors[0].code` is read as `errors.0.code`. Empty text stays empty. */
const fieldPath = z
  .string()
  .max(LABEL_MAX)
  .transform((typed, context) => {
    const text = tidy(typed).toWellFormed()
    const names = text
      .replace(/\[(\d+)\]/g, '.$1')
      .split(/[.。]/)
      .map((name) => name.trim())
    if (!text || names.every((name) => /^[^[\],]+$/.test(name))) return names.join('.')
    return refuse(context, `"${text}" is not a field like code or result.code`, { reason: 'notFieldPath', value: text })
  })

/** A text may hold several values, like `0, 200`. */
function valuesOf(items: unknown, separator: RegExp): unknown {
  if (!Array.isArray(items)) return items
  const values = items.flatMap((item: unknown): unknown[] =>
    typeof item === 'object' ? [item] : tidy(String(item)).toWellFormed().split(separator),
  )
  return [...new Set(values.map((value) => (typeof value === 'string' ? value.trim() : value)))].filter(
    (value) => value !== '',
  )
}

export const apiResult: z.ZodType<ApiResultRule | null> = z
  .strictObject({
    codeField: fieldPath.pipe(z.string().min(1, 'must not be empty')),
    successValues: z.preprocess(
      (items) => valuesOf(items, /[,、]/),
      z.array(z.string().max(ID_MAX)).min(1, 'must hold at least one value').max(LIST_MAX),
    ),
    messageField: fieldPath.nullish(),
    urls: typedList(LIST_MAX).nullish(),
  })
  .transform(({ messageField, urls, ...rule }) => ({
    ...rule,
    ...(messageField && { messageField }),
    ...(urls?.length && { urls }),
  }))
  .nullable()

export const expectedStatuses: z.ZodType<number[]> = z
  .preprocess((items) => valuesOf(items, /[\s,、;]/), z.array(z.string().max(LABEL_MAX)))
  .transform((items, context) => {
    const value = items.find((item) => !/^[45]\d\d$/.test(item))
    if (value) return refuse(context, `"${value}" is not a status from 400 to 599`, { reason: 'notErrorStatus', value })
    return items.map(Number).sort((a, b) => a - b)
  })

/** Spelled as a browser spells a path, so that the two can be compared. A closing `*` says nothing more. */
export const tracePaths: z.ZodType<string[]> = typedList(LIST_MAX).transform((items, context) => {
  const paths = items.map((item) => tidy(item).replace(/\*+$/, ''))
  const value = items.find((_, index) => !/^\/(?!\/)[^?#*\\\t\r\n]*$/.test(paths[index]!))
  if (value) return refuse(context, `"${value}" is not the start of a path, like /api/`, { reason: 'notPath', value })
  return [...new Set(paths.map((path) => new URL(path, 'http://host').pathname))]
})
