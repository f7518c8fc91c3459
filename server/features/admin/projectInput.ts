import { z } from 'zod'
import type { NewProject, ProjectChange } from '../../../protocol/admin.js'
import { ID_MAX, LABEL_MAX } from '../../../protocol/limits.js'
import { PROJECT_ID_PATTERN, cleanProjectId } from '../../../protocol/projectId.js'
import { QUOTA_RANGE } from '../../../protocol/quota.js'
import { SETTING_RANGES } from '../../../protocol/settings.js'
import { because } from '../../platform/http/reasons.js'
import { UNITS, eventId, label, tidy, typedList, typedNumber } from '../../platform/http/typed.js'
import { toPathRule } from '../../records/addresses.js'
import { LIST_MAX, apiResult, expectedStatuses, tracePaths } from './callInput.js'
import { urlTemplates } from './templateInput.js'

const WILDCARD = 'any-subdomain.'

/** Takes an origin as people paste one: with a path, in capitals, or without a scheme (then HTTPS). */
function toOrigin(typed: string): string | undefined {
  const text = tidy(typed).replace(/(^|\/\/)\*\./, `$1${WILDCARD}`)
  const address = text.includes('://') ? text : `${/^(localhost|127\.)/i.test(text) ? 'http' : 'https'}://${text}`
  if (!URL.canParse(address)) return undefined
  const { protocol, host } = new URL(address)
  return host && !host.includes('*') ? `${protocol}//${host.replace(WILDCARD, '*.')}` : undefined
}

const origins = typedList(LIST_MAX).transform((items, context) => {
  const bad = items.find((item) => !toOrigin(item))
  if (bad)
    context.addIssue({
      code: 'custom',
      ...because(`"${bad}" is not an origin like https://shop.example.com`, { reason: 'notOrigin', value: bad }),
    })
  return [...new Set(items.map((item) => toOrigin(item) ?? ''))]
})

const pathRules = typedList(LIST_MAX).transform((items, context) => {
  const value = items.find((item) => !toPathRule(tidy(item)))
  if (value) {
    const message = `"${value}" can match nothing: a rule must begin with /, and have :name or * as whole segments, like /blog/:slug`
    context.addIssue({ code: 'custom', ...because(message, { reason: 'notPathRule', value }) })
  }
  return [...new Set(items.map((item) => toPathRule(tidy(item)) ?? ''))]
})

const whole = (min: number, max: number): z.ZodType<number> => typedNumber(z.int().min(min).max(max))

const settings = z
  .strictObject({
    enabled: z.boolean(),
    sampleRate: typedNumber(
      z.number().min(SETTING_RANGES.sampleRate[0]).max(SETTING_RANGES.sampleRate[1]),
      UNITS.percent,
    ),
    sampleDays: whole(...SETTING_RANGES.sampleDays),
    flushTicks: whole(...SETTING_RANGES.flushTicks),
    httpBodies: z.enum(['none', 'failed', 'all']),
    bodyLimit: whole(...SETTING_RANGES.bodyLimit),
    ignoreUrls: typedList(LIST_MAX),
    ignoreErrors: typedList(LIST_MAX),
    privateRoutes: typedList(LIST_MAX),
    trace: z.boolean(),
    traceOrigins: origins,
    tracePaths,
    apiResult,
    expectedStatuses,
    whiteScreen: z.boolean(),
  })
  .partial()

const pointId = z.union([z.int(), z.string().max(ID_MAX).transform(tidy)])

const fieldName = z
  .string()
  .trim()
  .max(LABEL_MAX)
  .nullable()
  .transform((name) => name?.toWellFormed() || undefined)

const quota = z.strictObject({
  recordsPerDay: typedNumber(z.int().min(QUOTA_RANGE[0]).max(QUOTA_RANGE[1])),
  spikeProtection: z.boolean().default(true),
})

const change = z
  .object({
    name: label,
    sample: z.boolean(),
    origins,
    pathRules,
    settings,
    replay: z.object({ mode: z.enum(['off', 'onError', 'all']) }),
    location: z.boolean(),
    urlTemplates,
    goal: z.object({ event: eventId, valueField: fieldName.optional() }).nullable(),
    quota: quota.nullable(),
    sentry: z.object({ enabled: z.boolean() }),
    webfunny: z
      .object({
        eventProjectId: z.string().max(ID_MAX).transform(tidy).optional(),
        points: z
          .object({ browsing: pointId, click: pointId, mouseStop: pointId, heatBeat: pointId })
          .partial()
          .optional(),
      })
      .nullable(),
  })
  .partial()

export const projectChange: z.ZodType<ProjectChange> = change

export const newProject: z.ZodType<NewProject> = change.extend({
  name: label,
  id: z
    .string()
    .transform(cleanProjectId)
    .refine(
      (id) => !id || PROJECT_ID_PATTERN.test(id),
      because('must be "monitor" or "webfunny" and digits, like monitor7', { reason: 'notProjectId' }),
    )
    .transform((id) => id || undefined)
    .optional(),
})
