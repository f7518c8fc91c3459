import { z } from 'zod'
import { outcomeOf } from '../../../protocol/releaseOutcome.js'
import { VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import {
  FAILURE_KINDS,
  type FailureKind,
  type Release,
  type ReleaseComparison,
  type ReleaseHealth,
} from '../../../protocol/reports/releases.js'
import { optionalText, tidy } from '../../platform/http/typed.js'
import { totalsOf, viewsAbove } from '../../query/ask.js'
import { withOnly } from '../../query/filters.js'
import { IS_SIGN_OF_USE, makesAnyIssue } from '../../query/kinds.js'
import { type Scope, allTime } from '../../query/range.js'
import { withParams, type Report } from '../../query/report.js'
import { requestSessions } from '../../query/requestSessions.js'
import { inScope } from '../../query/scope.js'
import type { Workspace } from './discover.js'
import type { Issues } from './issues.js'
import { sortIssues } from './list.js'
import { sessionsByIssue, summarise } from './figures.js'
import { failureVerdicts, vitalVerdicts, type MeasuredRelease } from './verdicts.js'
import { compareReleases } from './versions.js'

const RELEASES_MAX = 200
const ISSUES_SHOWN = 50

async function releasesOf({ store }: Workspace, scope: Scope): Promise<Release[]> {
  const ever = { ...withOnly(scope, 'version'), from: 0 }
  // In one scan, every view would pay for the columns that tell a failure.
  const sightings = [IS_SIGN_OF_USE, makesAnyIssue()].map(
    (kind) =>
      `SELECT version, min(time) AS first, max(time) AS last FROM records WHERE ${inScope(ever)} AND ${kind} GROUP BY version`,
  )
  const rows = await store.rows<Release>(
    `SELECT version, min(first) AS firstSeenAt, max(last) AS lastSeenAt FROM (${sightings.join(' UNION ALL ')})
     WHERE version != '' GROUP BY version ORDER BY lastSeenAt DESC LIMIT ${RELEASES_MAX}`,
    ever,
  )
  return rows.sort((a, b) => compareReleases(b, a))
}

const failedBy = (kind: FailureKind) => (kind === 'any' ? 'failedSessions' : (`${kind}.sessions` as const))

async function healthOf({ store }: Workspace, release: Release, scope: Scope): Promise<ReleaseHealth> {
  const ofVitals = VITAL_NAMES.flatMap((name) => [`${name}.p75`, `${name}.samples`] as const)
  const figures = await totalsOf({ store, scope }, ['watchedSessions', ...FAILURE_KINDS.map(failedBy), ...ofVitals])
  const requests = await requestSessions({ store, scope })
  figures.watchedSessions += requests.all
  figures.failedSessions += requests.failed
  figures['js.sessions'] += requests.failed
  const vitals = VITAL_NAMES.map(
    (name) => [name, { p75: figures[`${name}.p75`], samples: figures[`${name}.samples`] }] as const,
  )
  return {
    ...release,
    from: Math.max(scope.from, release.firstSeenAt),
    sessions: figures.watchedSessions,
    failed: Object.fromEntries(FAILURE_KINDS.map((kind) => [kind, figures[failedBy(kind)]])) as ReleaseHealth['failed'],
    vitals: Object.fromEntries(vitals.filter(([, { samples }]) => samples > 0)),
  }
}

function measured({ store }: Workspace, health: ReleaseHealth, scope: Scope): MeasuredRelease {
  return { ...health, viewsAbove: (name, value) => viewsAbove({ store, scope }, name, value) }
}

export function releaseComparison(issues: Issues): Report<ReleaseComparison> {
  return withParams(z.object({ release: optionalText, against: optionalText }), async ({ scope }, params) => {
    const space = await issues.current(scope.project)
    const releases = await releasesOf(space, scope)
    const named = (typed: string) =>
      releases.find(({ version }) => version === typed) ?? releases.find(({ version }) => version === tidy(typed))
    const wanted =
      params.release ?? scope.filters.find(({ by, op }) => by === 'version' && op === 'is')?.value.toString()
    const release = wanted ? named(wanted) : releases[0]
    if (!release) {
      const anywhere = releases.length ? releases : await releasesOf(space, allTime(scope.project, space.now))
      const none = { current: null, previous: null, verdicts: null, vitalVerdicts: {} }
      return { releases, hasVersions: anywhere.length > 0, ...none, outcome: outcomeOf(none), issues: [] }
    }
    const baseline = params.against ? named(params.against) : releases[releases.indexOf(release) + 1]

    const now = withOnly(scope, 'version', release.version)
    // The last version's traffic ends when this one's begins, so its period starts as long before that.
    const from = Math.max(0, Math.min(scope.from, release.firstSeenAt - (scope.to - scope.from)))
    const before = { ...withOnly(scope, 'version', baseline?.version), from }
    const [current, previous, own, sessionsBefore] = await Promise.all([
      healthOf(space, release, now),
      baseline ? healthOf(space, baseline, before) : null,
      summarise(space, now),
      baseline && sessionsByIssue(space, before),
    ])
    const listed = sortIssues(own, 'people')
      .filter(({ noise }) => !noise)
      .map((issue) => {
        const previousSessions = sessionsBefore?.get(issue.id) ?? 0
        return { ...issue, previousSessions, isNew: issue.firstVersion === release.version && !previousSessions }
      })
    const isNews = (issue: (typeof listed)[number]): number => Number(issue.isNew || issue.regressedAt !== undefined)
    const compared = {
      current,
      previous,
      verdicts: previous && failureVerdicts(current, previous),
      vitalVerdicts: previous
        ? await vitalVerdicts(measured(space, current, now), measured(space, previous, before))
        : {},
    }
    return {
      releases,
      hasVersions: true,
      ...compared,
      outcome: outcomeOf(compared),
      issues: listed.sort((a, b) => isNews(b) - isNews(a)).slice(0, ISSUES_SHOWN),
    }
  })
}
