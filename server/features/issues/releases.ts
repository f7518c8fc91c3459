import { z } from 'zod'
import { ISSUE_KINDS } from '../../../protocol/issues.js'
import type { VitalName } from '../../../protocol/records.js'
import type {
  FailureKind,
  Release,
  ReleaseComparison,
  ReleaseHealth,
  Verdict,
} from '../../../protocol/reports/releases.js'
import { optionalText } from '../../platform/http/typed.js'
import { withParams, type Report } from '../../query/report.js'
import { inScope, type Scope } from '../../query/scope.js'
import type { Workspace } from './discover.js'
import { IS_FAILURE, OF_KIND } from './failures.js'
import type { Issues } from './issues.js'
import { sortIssues } from './list.js'
import { allTime, sessionsByIssue, summarise } from './figures.js'
import { compareReleases } from './versions.js'

const RELEASES_MAX = 200
const ISSUES_SHOWN = 50
/** Two standard errors: chance gives a gap this wide about one time in twenty. */
const CLEAR_Z = 1.96

const IN_SESSION = `(type = 'CUSTOMER_PV' OR ${IS_FAILURE})`
const KINDS: FailureKind[] = ['any', ...ISSUE_KINDS]

async function releasesOf({ store }: Workspace, scope: Scope): Promise<Release[]> {
  const ever = { ...scope, from: 0, version: undefined }
  const rows = await store.rows<Release>(
    `SELECT version, min(time) AS firstSeenAt, max(time) AS lastSeenAt FROM records
     WHERE ${inScope(ever)} AND ${IN_SESSION} AND version != ''
     GROUP BY version ORDER BY lastSeenAt DESC LIMIT ${RELEASES_MAX}`,
    ever,
  )
  return rows.sort((a, b) => compareReleases(b, a))
}

async function healthOf({ store, catalog }: Workspace, release: Release, scope: Scope): Promise<ReleaseHealth> {
  const noise = [...catalog.variants.values()].filter((variant) => variant.noise).map(({ fingerprint }) => fingerprint)
  const counted = (kind: FailureKind): string =>
    `uniqExactIf(session_hash, ${kind === 'any' ? IS_FAILURE : OF_KIND[kind]} AND fingerprint NOT IN {noise:Array(String)}) AS \`${kind}\``
  const [[counts], vitals] = await Promise.all([
    store.rows<Record<FailureKind | 'sessions', number>>(
      `SELECT uniqExact(session_hash) AS sessions, ${KINDS.map(counted).join(', ')}
       FROM records WHERE ${inScope(scope)} AND ${IN_SESSION}`,
      { ...scope, noise },
    ),
    store.rows<{ name: VitalName; p75: number; samples: number }>(
      `SELECT name, quantileExactWeighted(0.75)(latest, 1) AS p75, count() AS samples FROM (
         SELECT name, argMax(value, time) AS latest FROM records
         WHERE ${inScope(scope)} AND type = 'WEB_VITAL' GROUP BY name, view_hash)
       GROUP BY name`,
      scope,
    ),
  ])
  const { sessions, ...failed } = counts!
  const byName = Object.fromEntries(vitals.map(({ name, ...figures }) => [name, figures]))
  return { ...release, from: Math.max(scope.from, release.firstSeenAt), sessions, failed, vitals: byName }
}

/** A two-proportion z-test. */
export function verdictOf(failed: number, sessions: number, failedBefore: number, sessionsBefore: number): Verdict {
  const pooled = (failed + failedBefore) / (sessions + sessionsBefore)
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / sessions + 1 / sessionsBefore))
  const z = (failed / sessions - failedBefore / sessionsBefore) / error
  return z > CLEAR_Z ? 'worse' : z < -CLEAR_Z ? 'better' : 'unclear'
}

function verdictsOf(current: ReleaseHealth, previous: ReleaseHealth): Record<FailureKind, Verdict> {
  const judge = (kind: FailureKind): Verdict =>
    verdictOf(current.failed[kind], current.sessions, previous.failed[kind], previous.sessions)
  return Object.fromEntries(KINDS.map((kind) => [kind, judge(kind)])) as Record<FailureKind, Verdict>
}

export function releaseComparison(issues: Issues): Report<ReleaseComparison> {
  return withParams(z.object({ release: optionalText, against: optionalText }), async ({ scope }, params) => {
    const space = await issues.current(scope.project, scope.from)
    const releases = await releasesOf(space, scope)
    const named = (version?: string) => releases.find((each) => each.version === version)
    const wanted = params.release ?? scope.version
    const release = wanted ? named(wanted) : releases[0]
    if (!release) {
      const anywhere = releases.length ? releases : await releasesOf(space, allTime(scope.project, space.now))
      return { releases, hasVersions: anywhere.length > 0, current: null, previous: null, verdicts: null, issues: [] }
    }
    const baseline = params.against ? named(params.against) : releases[releases.indexOf(release) + 1]

    const now = { ...scope, version: release.version }
    // The last version's traffic ends when this one's begins, so its period starts as long before that.
    const from = Math.max(0, Math.min(scope.from, release.firstSeenAt - (scope.to - scope.from)))
    const before = { ...scope, from, version: baseline?.version }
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
    return {
      releases,
      hasVersions: true,
      current,
      previous,
      verdicts: previous && verdictsOf(current, previous),
      issues: listed.sort((a, b) => isNews(b) - isNews(a)).slice(0, ISSUES_SHOWN),
    }
  })
}
