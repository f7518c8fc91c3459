/** An issue and one of its occurrences as Markdown, for the clipboard, a ticket, the API and a coding agent. */
import { BODY_EMPTY } from '../agent.js'
import { effectOf, roughly } from '../estimates.js'
import { isUnwatched, SPREAD_NAMES, type IssueDetail, type IssueEvent } from '../issues.js'
import { issueTitle, ISSUE_WORDS } from '../issueText.js'
import { LABEL_MAX } from '../limits.js'
import { codeBlock, codeSpan, oneLine, shortened } from '../markdown.js'
import { dimensionLabel, filtersText, noTraitText, traitText } from '../questionText.js'
import type { Fields, RecordFields } from '../records.js'
import { errorText } from '../recordText.js'
import type { Filter, Labels } from '../reports/dimensions.js'
import { readableAddress } from '../text.js'
import { offsetLabel, toWallClock } from '../timeZones.js'
import { valueName } from '../valueNames.js'
import { stackText } from './stack.js'
import { stepList, stepText } from './steps.js'
import { MARKDOWN_WORDS, type Words } from './words.js'

const SOURCED_FRAMES = 5
const SPREAD_SHOWN = 4
const FACT_MAX = 500
const BLOCK_MAX = 2000

export interface IssueBrief {
  issue: IssueDetail
  event: IssueEvent
  /** What the issue's figures cover. */
  view: { from: number; to: number; tz: string; filters: Filter[] }
  /** The occurrence on the dashboard. */
  link: string
  language: keyof Labels
}

type Part = string | false | undefined

const quoted = (text = ''): string => codeSpan(shortened(text, FACT_MAX))
const listOf = (items: Part[]): string => items.flatMap((item) => (item ? `- ${item}` : [])).join('\n')
const fact = (label: string, value: Part, words: Words): Part => value && label + words.colon + value
const jsonOf = (fields: Fields = {}): string => (Object.keys(fields).length ? JSON.stringify(fields) : '')
const wallClock = (time: number, tz: string): string => toWallClock(time, tz).replace('T', ' ')
const moment = (time: number, tz: string): string => `${wallClock(time, tz)} ${offsetLabel(time, tz)}`

/** Plain text, on one line. */
export function briefTitle({ issue, language }: IssueBrief): string {
  return shortened(oneLine(issueTitle(issue, language)), LABEL_MAX)
}

function overview({ issue, view: { tz }, language }: IssueBrief, words: Words): string {
  const { kinds, views, regressed, assignee } = ISSUE_WORDS[language]
  const joined = (...parts: Part[]): string => parts.filter(Boolean).join(words.comma)
  return listOf([
    `${kinds[issue.kind]} ${quoted(issue.id)}`,
    fact(words.where, quoted(readableAddress(issue.culprit)), words),
    fact(words.status, joined(views[issue.status], issue.regressedAt !== undefined && regressed), words),
    fact(assignee, quoted(issue.assignee), words),
    fact(words.firstSeen, joined(moment(issue.firstSeenAt, tz), quoted(issue.firstVersion)), words),
    fact(words.lastSeen, issue.lastSeenAt !== null && moment(issue.lastSeenAt, tz), words),
  ])
}

function whoIsHit({ issue, view, language }: IssueBrief, words: Words): string {
  const { people, sessions, count, standsOut, impact } = issue
  const spread = SPREAD_NAMES.map((name) => {
    const values = issue.spread[name].filter(({ value }) => value).slice(0, SPREAD_SHOWN)
    const counted = values.map((each) => `${quoted(valueName(name, each.value, language))} (${each.count})`)
    return fact(dimensionLabel(name, language), counted.join(words.comma), words)
  })
  return listOf([
    fact(words.period, `${moment(view.from, view.tz)} – ${moment(view.to, view.tz)}`, words),
    fact(words.filters, quoted(filtersText(view.filters, language)), words),
    words.counts(people, sessions, count),
    ...standsOut.map((trait) => fact(words.standsOut, quoted(traitText(trait, 'issue', language)), words)),
    !standsOut.length && !isUnwatched(issue) && noTraitText([issue.compared], language),
    ...spread,
    !!impact &&
      effectOf(impact) === 'loss' &&
      words.lost(roughly(impact.lost), roughly(impact.low), roughly(impact.high)),
  ])
}

const titled = (title: string, text = ''): Part =>
  text && text !== BODY_EMPTY && `### ${title}\n\n${codeBlock(shortened(text, BLOCK_MAX))}`

/** The context of an error from Sentry's SDKs holds what they know of the user, such as a mail address. */
function contextOf({ runtime, context = {} }: RecordFields['JS_ERROR']): Fields {
  return Object.fromEntries(Object.entries(context).filter(([name]) => !runtime || name !== 'user'))
}

/** It names no user or visitor, since tickets are read by more people than the dashboard is. */
function occurrence({ event, view, language }: IssueBrief, words: Words): Part[] {
  const { record, stack, innerStacks, backendErrors = [] } = event
  const error = record.type === 'JS_ERROR' ? record : record.thrown
  const call = record.type === 'HTTP_LOG' ? record : undefined
  const browser = [`${record.browserName} ${record.browserVersion}`.trim(), record.os].filter(Boolean).join(' · ')
  const [own, ...causes] = stack
  // Such an error's stack goes on with its first inner error, which is shown below.
  const isPlacedByInner = innerStacks.length > 0 && !own?.frames.length
  const sections = error && [{ frames: [], ...own, heading: errorText(error) }, ...(isPlacedByInner ? [] : causes)]
  return [
    listOf([
      fact(words.time, moment(record.happenTime, view.tz), words),
      fact(words.address, quoted(readableAddress(record.completeUrl)), words),
      fact(dimensionLabel('version', language), quoted(record.projectVersion), words),
      fact(dimensionLabel('env', language), quoted(record.env), words),
      fact(dimensionLabel('browser', language), quoted(browser), words),
      fact(words.component, quoted(error?.component), words),
      fact(words.trace, 'traceId' in record && quoted(record.traceId), words),
      fact(words.tags, quoted(jsonOf(record.tags)), words),
    ]),
    record !== error && codeBlock(stepText(record, words)),
    sections && `### ${words.stack}\n\n${codeBlock(stackText(sections, SOURCED_FRAMES, words))}`,
    ...innerStacks.map((inner, index) => titled(words.inner(index + 1), stackText(inner, 1, words))),
    backendErrors.length > 0 && `### ${words.backendErrors}`,
    listOf(
      backendErrors.map(
        (each) => `${quoted(errorText(each.record))} ${words.inIssue(quoted(each.project.id), quoted(each.issueId))}`,
      ),
    ),
    titled(words.context, jsonOf(error && contextOf(error))),
    titled(words.request, call?.requestText),
    titled(words.response, call?.responseHead ? `${call.responseHead}…` : call?.responseText),
  ]
}

/** What matters most comes first, since a ticket may hold only the start. */
export function issueMarkdown(brief: IssueBrief): string {
  const { event, view, link, language } = brief
  const words = MARKDOWN_WORDS[language]
  const clock = (time: number): string => wallClock(time, view.tz).split(' ')[1]!
  const parts = [
    `# ${codeSpan(briefTitle(brief))}`,
    `<${link.replace(/[\s<>]/g, encodeURIComponent)}>`,
    overview(brief, words),
    `## ${words.whoIsHit}`,
    whoIsHit(brief, words),
    `## ${words.occurrence}`,
    ...occurrence(brief, words),
    `## ${words.steps}`,
    stepList([...event.steps, event.record], clock, words),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}
