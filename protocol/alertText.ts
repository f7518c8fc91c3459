/** A notice in words, the same in a chat message and in the dashboard's history. */
import { addsUp, changeFrom, isChange, type Condition } from './alertQuestions.js'
import { filtersOf, isAboutIssues } from './alerts.js'
import type { AlertLanguage, AlertRule, Notice, SubjectNames } from './alerts.js'
import { filtersText, noTraitText, subjectTitle, traitText, valueText } from './questionText.js'
import { offerOf, type AskedMeasure, type Spike, type Subject } from './reports/explore.js'

interface Facts {
  count: number
  value: string
  threshold: string
  samples: number
  period: string
  vital: string
}

interface QuestionFacts {
  title: string
  value: string
  /** Absent for a count or a sum. */
  samples?: number
  period: string
  /** Empty but for a condition against last week. */
  change: string
  condition: string
}

type Conditions = Record<Condition, (threshold: string) => string>

const plural = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`

const en = {
  firing: 'Alert',
  recovered: 'Recovered',
  test: 'Test message: this target works',
  release: 'Release',
  ms: 'ms',
  minutes: 'min',
  hours: 'hours',
  more: (count: number) => `and ${count} more`,
  arriving: 'Data is arriving again',
  newIssue: (f: Facts) => plural(f.count, 'new issue', 'new issues'),
  regression: (f: Facts) => plural(f.count, 'resolved issue has come back', 'resolved issues have come back'),
  failureRate: (f: Facts) =>
    `${f.value} of ${f.samples} sessions met a failure in the last ${f.period} (alert at ${f.threshold})`,
  whiteScreens: (f: Facts) =>
    `${plural(f.count, 'person', 'people')} saw a white screen in the last ${f.period} (alert at ${f.threshold})`,
  slowVital: (f: Facts) =>
    `${f.vital} is ${f.value} at p75 over ${f.samples} views in the last ${f.period} (alert at ${f.threshold})`,
  noData: (f: Facts) => `No data has arrived for ${f.count} min`,
  question: (f: QuestionFacts) =>
    `${f.title} is at ${f.value}${f.samples ? ` over ${plural(f.samples, 'sample', 'samples')}` : ''} in the last ${f.period}${f.change} (alert if ${f.condition})`,
  change: (isUp: boolean, by: string, before: string) =>
    `, ${isUp ? 'up' : 'down'}${by && ` ${by}`} from ${before} at this time last week`,
  unchanged: ', as at this time last week',
  conditions: {
    above: (threshold) => `above ${threshold}`,
    below: (threshold) => `below ${threshold}`,
    fell: (threshold) => `down ${threshold} or more`,
    rose: (threshold) => `up ${threshold} or more`,
    changed: (threshold) => `up or down ${threshold} or more`,
  } as Conditions,
  filters: (filters: string) => `Filters: ${filters}`,
}

const zh: typeof en = {
  firing: '告警',
  recovered: '已恢复',
  test: '测试消息：该通知渠道可用',
  release: '版本',
  ms: '毫秒',
  minutes: '分钟',
  hours: '小时',
  more: (count) => `另有 ${count} 个`,
  arriving: '数据已恢复上报',
  newIssue: (f) => `出现 ${f.count} 个新问题`,
  regression: (f) => `${f.count} 个已解决的问题再次出现`,
  failureRate: (f) => `最近 ${f.period}的 ${f.samples} 次会话中，${f.value} 遇到故障（阈值 ${f.threshold}）`,
  whiteScreens: (f) => `最近 ${f.period}有 ${f.count} 人遇到白屏（阈值 ${f.threshold}）`,
  slowVital: (f) => `最近 ${f.period}的 ${f.samples} 次浏览中，${f.vital} 的 p75 为 ${f.value}（阈值 ${f.threshold}）`,
  noData: (f) => `已有 ${f.count} 分钟没有收到数据`,
  question: (f) =>
    `${f.title}，最近 ${f.period}为 ${f.value}${f.samples ? `，共 ${f.samples} 个样本` : ''}${f.change}（告警条件：${f.condition}）`,
  change: (isUp, by, before) => `，比上周同期（${before}）${isUp ? '上升' : '下降'}${by && ` ${by}`}`,
  unchanged: '，与上周同期持平',
  conditions: {
    above: (threshold) => `高于 ${threshold}`,
    below: (threshold) => `低于 ${threshold}`,
    fell: (threshold) => `下降 ${threshold} 及以上`,
    rose: (threshold) => `上升 ${threshold} 及以上`,
    changed: (threshold) => `上升或下降 ${threshold} 及以上`,
  },
  filters: (filters) => `筛选条件：${filters}`,
}

const WORDS = { en, zh }

/** A threshold or measurement of this rule, with its unit. */
export function withUnit(
  { kind, vital }: Pick<AlertRule, 'kind' | 'vital'>,
  value: number,
  language: AlertLanguage,
): string {
  if (kind === 'failureRate') return `${Number(value.toFixed(1))}%`
  return kind === 'slowVital' && vital !== 'CLS'
    ? `${Math.round(value)} ${WORDS[language].ms}`
    : String(Number(value.toFixed(3)))
}

export function inMinutesOrHours(minutes: number, language: AlertLanguage): string {
  const words = WORDS[language]
  return minutes > 60 && minutes % 60 === 0 ? `${minutes / 60} ${words.hours}` : `${minutes} ${words.minutes}`
}

/** With digits enough to tell a value from a threshold that it has only just passed. */
const inPercent = (value: number): string => `${Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2))}%`

/** A question's value or limit, where a share is in percent. */
export function figureText(measure: AskedMeasure, value: number, language: AlertLanguage): string {
  return offerOf(measure).unit === 'share' ? inPercent(value) : valueText(measure, value, language)
}

/** Like `above 2%`, for a rule that watches a question. */
export function conditionText({ question, condition, threshold }: AlertRule, language: AlertLanguage): string {
  const limit = isChange(condition) ? inPercent(threshold) : figureText(question!.measure, threshold, language)
  return WORDS[language].conditions[condition!](limit)
}

export function watchedTitle(question: Subject, { eventName, issues }: SubjectNames, language: AlertLanguage): string {
  return subjectTitle(question, language, eventName ?? issues?.[0]?.title)
}

/** Like `, down 50% from 40 at this time last week`. */
export function changeText(measure: AskedMeasure, before: number, value: number, language: AlertLanguage): string {
  const words = WORDS[language]
  const change = changeFrom(before, value)
  if (!change) return words.unchanged
  const by = Number.isFinite(change) ? inPercent(Math.abs(change)) : ''
  return words.change(change > 0, by, figureText(measure, before, language))
}

function answerText(notice: Notice, rule: AlertRule, language: AlertLanguage): string {
  const { value = 0, samples, lastWeek } = notice
  const { measure } = rule.question!
  return WORDS[language].question({
    title: watchedTitle(rule.question!, notice, language),
    value: figureText(measure, value, language),
    samples: addsUp(measure) ? undefined : samples,
    period: inMinutesOrHours(rule.windowMinutes, language),
    change: lastWeek === undefined ? '' : changeText(measure, lastWeek, value, language),
    condition: conditionText(rule, language),
  })
}

export function summarise(notice: Notice, language: AlertLanguage): string {
  const { rule, phase, value = 0, samples = 0 } = notice
  const words = WORDS[language]
  if (!rule) return words.test
  if (rule.kind === 'question') return answerText(notice, rule, language)
  if (rule.kind === 'noData' && phase === 'recovered') return words.arriving
  return words[rule.kind]({
    count: Math.floor(value),
    value: withUnit(rule, value, language),
    threshold: withUnit(rule, rule.threshold, language),
    samples,
    period: inMinutesOrHours(rule.windowMinutes, language),
    vital: rule.vital,
  })
}

/** Nothing for a rule without filters. */
export function filtersLine(rule: AlertRule | undefined, language: AlertLanguage): string[] {
  const filters = rule ? filtersOf(rule) : []
  return filters.length ? [WORDS[language].filters(filtersText(filters, language))] : []
}

/** The new or returned issues that a notice lists. */
export const listedIssues = ({ rule, issues = [] }: Notice): NonNullable<Notice['issues']> =>
  rule && isAboutIssues(rule) ? issues : []

export function traitLines(found: Spike | undefined, language: AlertLanguage): string[] {
  return found?.standsOut.map((trait) => traitText(trait, found.against, language)) ?? []
}

/** A notice's own traits. That nothing stands out is said once, also for all of its issues. */
export function whoIsHitLines(notice: Notice, language: AlertLanguage): string[] {
  const issues = listedIssues(notice)
  const all = issues.length ? issues.map(({ whoIsHit }) => whoIsHit) : [notice.whoIsHit]
  const plain = all.flatMap((found) => (found?.standsOut.length === 0 ? found.compared : []))
  if (plain.length < all.length) return traitLines(notice.whoIsHit, language)
  // The errors of Sentry's SDKs name no session, however many there are.
  const isOfErrors = issues.length > 0 || notice.rule?.kind === 'failureRate'
  return isOfErrors && plain.every(({ sessions }) => !sessions) ? [] : [noTraitText(plain, language)]
}

/** Every subject has the word "Watchpost", for robots that admit only messages with a keyword. */
export function toMessage(notice: Notice, language: AlertLanguage): { subject: string; lines: string[] } {
  const { phase, project, value = 0, version } = notice
  const issues = listedIssues(notice).filter(({ title }) => title)
  const words = WORDS[language]
  const tag = phase === 'test' ? 'Watchpost' : `Watchpost ${words[phase]}`
  // A chat message is short, so each of several issues gets only its strongest trait.
  const traitsMax = issues.length > 1 ? 1 : undefined
  const lines = issues.flatMap(({ title, whoIsHit }) => [
    `• ${title}`,
    ...traitLines(whoIsHit, language).slice(0, traitsMax),
  ])
  if (issues.length && value > issues.length) lines.push(words.more(value - issues.length))
  if (version) lines.push(`${words.release} ${version}`)
  lines.push(...filtersLine(notice.rule, language), ...whoIsHitLines(notice, language))
  return { subject: `[${tag}] ${project.name}: ${summarise(notice, language)}`, lines }
}
