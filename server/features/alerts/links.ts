import type { RuleKind } from '../../../protocol/alerts.js'
import type { Decision } from './decide.js'

const SCREENS: Record<RuleKind, string> = {
  newIssue: 'issues',
  regression: 'issues',
  failureRate: 'issues',
  whiteScreens: 'white-screens',
  slowVital: 'performance',
  noData: 'setup',
}

export function dashboardLink(origin: string, screen: string, query: Record<string, string>): string {
  return `${origin}/admin/${screen}?${new URLSearchParams(query).toString()}`
}

/** The screen that answers an alert. For errors in a known release, that is the release beside the one before. */
export function linkFor(
  origin: string,
  project: string,
  kind: RuleKind,
  { version, issues }: Decision['says'],
): string {
  const screen = SCREENS[kind]
  if (screen === 'issues' && version) return dashboardLink(origin, 'releases', { project, release: version })
  return dashboardLink(origin, issues?.length === 1 ? `issues/${issues[0]!.id}` : screen, { project })
}
