import { z } from 'zod'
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
import { parse } from '../../platform/http/failures.js'
import { because } from '../../platform/http/reasons.js'
import { UNITS, label, tidy, typedNumber, type Units } from '../../platform/http/typed.js'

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

const target = z
  .object({
    kind: z.enum(TARGET_KINDS),
    name: label,
    language: z.enum(['en', 'zh']).default('en'),
    url: typedText(URL_MAX),
    secret: typedText(LABEL_MAX).optional(),
    from: address.optional(),
    to: recipients.optional(),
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
})

const THRESHOLD_UNITS: Record<RuleKind, Units> = {
  newIssue: {},
  regression: {},
  failureRate: UNITS.percent,
  whiteScreens: UNITS.people,
  slowVital: UNITS.ms,
  noData: {},
}

const anyObject = z.record(z.string(), z.unknown())

/** A blank address or secret keeps the stored one, since neither is ever sent to the browser. */
export function readTarget(body: unknown, stored?: TargetInput): TargetInput {
  const given = Object.entries(parse(anyObject, body)).filter(([, value]) => value !== '' && value !== null)
  return parse(target, { ...stored, ...Object.fromEntries(given), ...(stored && { kind: stored.kind }) })
}

export function readRule(body: unknown, stored?: RuleInput): RuleInput {
  const given = { ...parse(anyObject, body), ...(stored && { kind: stored.kind }) }
  const { kind, vital } = parse(rule.pick({ kind: true, vital: true }).partial({ vital: true }), given)
  const isCls = (vital ?? stored?.vital) === 'CLS'
  const threshold = typedNumber(
    z
      .number()
      .positive()
      .refine(
        (value) => kind !== 'failureRate' || value <= 100,
        because('is a percentage, so 100 at most', { reason: 'tooLarge', max: 100 }),
      ),
    kind === 'slowVital' && isCls ? {} : THRESHOLD_UNITS[kind],
  )
  return parse(rule.extend({ threshold }), { ...ruleDefaults(kind, vital), ...stored, ...given })
}
