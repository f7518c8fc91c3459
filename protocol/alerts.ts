/** Alert targets, rules and history, under `/api/v1/projects/:id/alerts`. */
import type { VitalName } from './records.js'

export const TARGET_KINDS = ['webhook', 'slack', 'dingtalk', 'wecom', 'feishu', 'email'] as const
export const RULE_KINDS = ['newIssue', 'regression', 'failureRate', 'whiteScreens', 'slowVital', 'noData'] as const

export type TargetKind = (typeof TARGET_KINDS)[number]
export type RuleKind = (typeof RULE_KINDS)[number]
export type AlertLanguage = 'en' | 'zh'

export interface TargetInput {
  kind: TargetKind
  name: string
  language: AlertLanguage
  /** The service's webhook address, or for email an `smtp://` or `smtps://` one. */
  url: string
  /** For signing. A plain webhook is given one if it has none. */
  secret?: string
  from?: string
  to?: string[]
}

/** The address and secret are never given back: `host` stands for them. */
export type AlertTarget = Omit<TargetInput, 'url' | 'secret'> & { id: string; host: string }

export interface RuleInput {
  kind: RuleKind
  enabled: boolean
  targetIds: string[]
  /** Percent of sessions, number of people, or the vital's 75th percentile. Reaching it raises the alert. */
  threshold: number
  windowMinutes: number
  /** Sessions or page views below which a rate or percentile is not judged. */
  minSamples: number
  /** The least time between two alerts of this rule. */
  cooldownMinutes: number
  vital: VitalName
  /** Only records of this environment. Empty for all. */
  env: string
}

export type AlertRule = RuleInput & { id: string; createdAt: number }

/** What each kind of rule is set by, beside its cool-down and targets. */
export const RULE_FIELDS: Record<RuleKind, readonly (keyof RuleInput)[]> = {
  newIssue: [],
  regression: [],
  failureRate: ['threshold', 'windowMinutes', 'minSamples', 'env'],
  whiteScreens: ['threshold', 'windowMinutes', 'env'],
  slowVital: ['vital', 'threshold', 'windowMinutes', 'minSamples', 'env'],
  noData: ['windowMinutes'],
}

/** The limits above which each vital is commonly rated poor. */
export const POOR_VITALS: Record<VitalName, number> = { LCP: 4000, INP: 500, CLS: 0.25, FCP: 3000, TTFB: 1800 }

export function ruleDefaults(kind: RuleKind, vital: VitalName = 'LCP'): Omit<RuleInput, 'targetIds'> {
  const base = {
    kind,
    vital,
    enabled: true,
    threshold: 1,
    windowMinutes: 15,
    minSamples: 20,
    cooldownMinutes: 30,
    env: '',
  }
  const own: Record<RuleKind, Partial<RuleInput>> = {
    newIssue: { cooldownMinutes: 5 },
    regression: { cooldownMinutes: 5 },
    failureRate: { threshold: 10 },
    whiteScreens: { threshold: 3 },
    slowVital: { threshold: POOR_VITALS[vital], windowMinutes: 60 },
    noData: { windowMinutes: 30 },
  }
  return { ...base, ...own[kind] }
}

/** What happened. A webhook receives this, with `text` added. */
export interface Notice {
  id: string
  time: number
  phase: 'firing' | 'recovered' | 'test'
  project: { id: string; name: string }
  rule?: AlertRule
  value?: number
  samples?: number
  /** The first few, of `value` in all. A title is empty once the records that it came from have been erased. */
  issues?: { id: string; title: string }[]
  /** The release in which most of it happened. */
  version?: string
  link: string
}

/** The values of `Delivery.error` that are our own words, rather than the target's or the network's. */
export const DELIVERY_ERRORS = {
  targetDeleted: 'The target was deleted',
  erased: 'Its records were erased',
  redirect: 'redirects are not followed',
  unexpected: 'Unexpected answer',
} as const

export interface Delivery {
  targetId: string
  targetName: string
  status: 'pending' | 'sent' | 'failed'
  attempts: number
  nextAttempt?: number
  error?: string
}

export interface HistoryEntry {
  notice: Notice
  deliveries: Delivery[]
}

/** `GET /projects/:id/alerts`. */
export interface AlertsOverview {
  targets: AlertTarget[]
  rules: (AlertRule & { firingSince: number | null })[]
  history: HistoryEntry[]
}
