import { filtersOf, type AlertRule, type RuleKind } from '../../../protocol/alerts.js'
import { questionParams } from '../../../protocol/reports/explore.js'
import { dashboardLink } from '../../platform/http/links.js'
import type { Decision } from './decide.js'
import { windowOf } from './questions.js'

const SCREENS: Record<RuleKind, string> = {
  newIssue: 'issues',
  regression: 'issues',
  failureRate: 'issues',
  whiteScreens: 'white-screens',
  slowVital: 'performance',
  noData: 'setup',
  question: 'explore',
}

/** A chat message holds 2048 bytes, and its link is never cut. */
const LINK_MAX = 1400

function answeringLink(origin: string, project: string, rule: AlertRule, says: Decision['says'], time: number): string {
  const screen = SCREENS[rule.kind]
  const filters = filtersOf(rule)
  if (rule.question) {
    const { from, to } = windowOf(rule, time)
    const asked = questionParams({ ...rule.question, filters, groupBy: [] })
    return dashboardLink(origin, screen, { project, from: String(from), to: String(to), tz: rule.tz, ...asked })
  }
  const { version, issues } = says
  const scope = { project, filters: filters.length ? JSON.stringify(filters) : undefined }
  if (screen === 'issues' && version) return dashboardLink(origin, 'releases', { ...scope, release: version })
  return dashboardLink(origin, issues?.length === 1 ? `issues/${issues[0]!.id}` : screen, scope)
}

/** The screen that answers an alert. For errors in a known release, that is the release beside the one before. */
export function linkFor(
  origin: string,
  project: string,
  rule: AlertRule,
  says: Decision['says'],
  time: number,
): string {
  const link = answeringLink(origin, project, rule, says, time)
  return link.length <= LINK_MAX ? link : dashboardLink(origin, 'alerts', { project })
}
