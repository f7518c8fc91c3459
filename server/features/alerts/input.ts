import { z } from 'zod'
import { conditionDefaults, CONDITIONS, isChange, thresholdUnit } from '../../../protocol/alertQuestions.js'
import {
  RULE_KINDS,
  TARGET_KINDS,
  ruleDefaults,
  type RuleInput,
  type RuleKind,
  type TargetInput,
} from '../../../protocol/alerts.js'
import type { FailureParams } from '../../../protocol/apiFailure.js'
import { ID_MAX, LABEL_MAX, URL_MAX } from '../../../protocol/limits.js'
import { offerOf, type MeasureUnit } from '../../../protocol/reports/explore.js'
import { isTimeZone } from '../../../protocol/timeZones.js'
import { parse } from '../../platform/http/failures.js'
import { because } from '../../platform/http/reasons.js'
import { UNITS, fromJson, label, tidy, typedChoice, typedNumber, type Units } from '../../platform/http/typed.js'
import { filtersParam } from '../../query/filters.js'
import { savedQuestion } from '../explore/question.js'
import type { QuestionRule } from './questions.js'

const DAY_MINUTES = 1440
const RECIPIENTS_MAX = 50

const typedText = (max: number) => z.string().max(max).transform(tidy)
const address = typedText(LABEL_MAX).pipe(z.email({ pattern: z.regexes.html5Email, error: 'is not an email address' }))

/** Recipients as a list, or as people type them into one box. */
const recipients = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? tidy(value)
          .split(/[\s,;、]+/)
          .filter(Boolean)
      : value,
  z.array(address).max(RECIPIENTS_MAX),
)

export const targetBody = z
  .object({
    kind: z.enum(TARGET_KINDS),
    name: label,
    language: z.enum(['en', 'zh']).default('en'),
    url: typedText(URL_MAX),
    secret: typedText(LABEL_MAX).optional(),
    from: address.optional(),
    to: recipients.optional(),
    allowPlainPassword: z.boolean().optional(),
  })
  .superRefine(({ kind, url, from, to }, context) => {
    const complain = (field: string, message: string, params: FailureParams): void =>
      context.addIssue({ code: 'custom', path: [field], message, params })
    const scheme = kind === 'email' ? 'smtp' : 'http'
    if (!new RegExp(`^${scheme}s?://[^/]`, 'i').test(url) || !URL.canParse(url)) {
      complain('url', `must begin with ${scheme}s:// or ${scheme}://`, { reason: 'notAddress', scheme })
    } else if (kind !== 'email' && new URL(url).username)
      complain('url', 'must not hold a username or password', { reason: 'addressHasPassword' })
    if (kind === 'email' && !from) complain('from', 'is needed for email', { reason: 'required' })
    if (kind === 'email' && !to?.length) complain('to', 'is needed for email', { reason: 'required' })
  })

const minutes = (min: number, max: number) => typedNumber(z.int().min(min).max(max), UNITS.minutes)

const rule = z.object({
  kind: z.enum(RULE_KINDS),
  enabled: z.boolean(),
  targetIds: z.array(z.string().max(ID_MAX)).max(RECIPIENTS_MAX),
  windowMinutes: minutes(1, DAY_MINUTES),
  minSamples: typedNumber(z.int().min(1)),
  // No longer than half the look-back for issues, or one held back by it could be forgotten.
  cooldownMinutes: minutes(0, DAY_MINUTES / 2),
  vital: z.enum(['LCP', 'INP', 'CLS', 'FCP', 'TTFB']),
  env: typedText(ID_MAX),
  filters: z.preprocess((filters) => filters ?? undefined, filtersParam),
})

const watched = rule.pick({ windowMinutes: true, filters: true }).extend({
  question: z.preprocess(fromJson, savedQuestion),
  condition: typedChoice(CONDITIONS),
  tz: typedText(ID_MAX).refine(isTimeZone, because('is not a time zone like Asia/Shanghai', { reason: 'notTimeZone' })),
})

/** What `readWatched` and `readRule` take. The defaults, and what a threshold may be, depend on the kind of rule. */
export const watchedQuery = watched.partial().extend({ question: watched.shape.question })
export const ruleBody = [
  watched.partial(),
  rule.partial().extend({ kind: rule.shape.kind, threshold: z.number().optional() }),
]

const THRESHOLD_UNITS: Record<Exclude<RuleKind, 'question'>, Units> = {
  newIssue: {},
  regression: {},
  failureRate: UNITS.percent,
  whiteScreens: UNITS.people,
  slowVital: UNITS.ms,
  noData: {},
}

const MEASURE_UNITS: Record<MeasureUnit, Units> = {
  share: UNITS.percent,
  ms: UNITS.ms,
  count: UNITS.people,
  number: {},
}

const AS_PERCENTAGE = because('is a percentage, so 100 at most', { reason: 'tooLarge', max: 100 })

const anyObject = z.record(z.string(), z.unknown())

/** A blank address or secret keeps the stored one, since neither is ever sent to the browser. */
export function readTarget(body: unknown, stored?: TargetInput): TargetInput {
  const given = Object.entries(parse(anyObject, body)).filter(([, value]) => value !== '' && value !== null)
  const changes = Object.fromEntries(given)
  const { allowPlainPassword, ...read } = parse(targetBody, {
    ...stored,
    ...changes,
    ...(stored && { kind: stored.kind }),
  })
  if (read.kind !== 'email') return read
  // Leave to send a password in clear was given for one server, and does not pass to another.
  const serverOf = ({ url }: TargetInput): string => new URL(url).hostname.toLowerCase()
  const stands = 'allowPlainPassword' in changes || (stored && serverOf(stored) === serverOf(read))
  return { ...read, allowPlainPassword: Boolean(stands && allowPlainPassword) }
}

/** The filters of the question become the rule's, and its breakdowns and chart are left out. */
export function readWatched(given: object, stored?: RuleInput): QuestionRule {
  const all = { ...ruleDefaults('question'), ...stored, ...given }
  const { condition } = parse(watched.pick({ condition: true }), all)
  const { windowMinutes } = stored ?? conditionDefaults(condition)
  const read = parse(watched, { ...all, windowMinutes, ...given })
  const { filters: brought, groupBy, chart, interval, ...question } = read.question
  const own = brought.length && !('filters' in given) ? [] : read.filters
  const filters = [...new Map([...own, ...brought].map((filter) => [JSON.stringify(filter), filter])).values()]
  return { ...read, question, ...parse(watched.pick({ filters: true }), { filters }) }
}

/** Refuses a threshold that could never be passed, or would always be. */
function questionThreshold({ question: { measure }, condition }: QuestionRule): z.ZodType<number> {
  const unit = thresholdUnit(measure, condition)
  const mayBeNegative = !isChange(condition) && offerOf(measure).group === 'events' && unit === 'number'
  const least = mayBeNegative ? z.number() : condition === 'above' ? z.number().min(0) : z.number().positive()
  const isOfWhole = unit === 'share' && condition !== 'rose' && condition !== 'changed'
  return typedNumber(
    least.refine((value) => !isOfWhole || value <= 100, AS_PERCENTAGE),
    MEASURE_UNITS[unit],
  )
}

function readQuestionRule(given: object, stored?: RuleInput): RuleInput {
  const watching = readWatched(given, stored)
  const all = { ...ruleDefaults('question'), ...conditionDefaults(watching.condition), ...stored, ...given }
  return { ...parse(rule.extend({ threshold: questionThreshold(watching) }), all), ...watching }
}

export function readRule(body: unknown, stored?: RuleInput): RuleInput {
  const given = { ...parse(anyObject, body), ...(stored && { kind: stored.kind }) }
  const { kind, vital } = parse(rule.pick({ kind: true, vital: true }).partial({ vital: true }), given)
  if (kind === 'question') return readQuestionRule(given, stored)
  const isCls = (vital ?? stored?.vital) === 'CLS'
  const threshold = typedNumber(
    z
      .number()
      .positive()
      .refine((value) => kind !== 'failureRate' || value <= 100, AS_PERCENTAGE),
    kind === 'slowVital' && isCls ? {} : THRESHOLD_UNITS[kind],
  )
  return parse(rule.extend({ threshold }), { ...ruleDefaults(kind, vital), ...stored, ...given })
}
