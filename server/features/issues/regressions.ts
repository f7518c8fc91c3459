import { NEXT_RELEASE_WAIT_DAYS } from '../../../protocol/issues.js'
import { DAY_MS } from '../../../protocol/limits.js'
import type { Triage, Variant } from './catalog.js'
import type { Deployed } from './deployments.js'
import type { Workspace } from './discover.js'
import { IN_AN_ISSUE, type Sighting } from './failures.js'
import { triageOf, withHistory } from './triage.js'
import { compareReleases, type Dated } from './versions.js'

/** For each fingerprint, version and environment, this many of the newest visitors are looked at. */
const VISITORS_CHECKED = 20
const NEXT_RELEASE_WAIT_MS = NEXT_RELEASE_WAIT_DAYS * DAY_MS
const TAB_AGE_MAX_MS = 30 * DAY_MS

interface Occurrence {
  fingerprint: string
  version: string
  env: string
  visitor: string
  at: number
}

interface Resolved {
  id: string
  triage: Triage
  variants: Variant[]
}

/**
 * Whether other environments, or the lack of a version, show that an occurrence came from an older build.
 * Only the environments in which the bug was known count, since staging is always ahead of production.
 */
function isOlderBuild(event: Occurrence, resolvedAt: number, deployed: Deployed[], affected: Occurrence[]): boolean {
  const versioned = deployed.filter(({ version, firstSeenAt }) => version && firstSeenAt <= event.at)
  const isHome = (env: string): boolean => affected.some((known) => known.env === env)
  const atHome = versioned.filter(({ env }) => isHome(env))
  if (!event.version) {
    // Where the bug has only ever been met without a version, it may be on pages that will never have one.
    const isUntagged = affected.every(({ version }) => !version) && event.at > resolvedAt + NEXT_RELEASE_WAIT_MS
    return !isUntagged && (atHome.length > 0 || versioned.some(({ env }) => env === event.env))
  }
  // A version is as old as its first sight anywhere.
  const dated = (version: string): Dated => ({
    version,
    firstSeenAt: Math.min(...deployed.filter((each) => each.version === version).map((each) => each.firstSeenAt)),
  })
  const isNewer = ({ version }: { version: string }): boolean =>
    compareReleases(dated(version), dated(event.version)) > 0
  const wasKnown = affected.some((known) => known.version === event.version || (known.version && isNewer(known)))
  return atHome.some(
    (release) => isNewer(release) && (wasKnown || (!isHome(event.env) && release.firstSeenAt <= resolvedAt)),
  )
}

/** Whether the fix should be in the build that an occurrence came from. */
function hasFix(
  event: Occurrence,
  { triage, variants }: Resolved,
  deployed: Deployed[],
  affected: Occurrence[],
): boolean {
  const resolvedAt = triage.changedAt
  if (isOlderBuild(event, resolvedAt, deployed, affected)) return false
  const releases = deployed.filter(({ env, version }) => env === event.env && version).sort(compareReleases)
  const own = releases.find(({ version }) => version === event.version)
  const newestThen = releases.findLast(({ firstSeenAt }) => firstSeenAt <= resolvedAt)
  if (own && newestThen) {
    const order = compareReleases(own, newestThen)
    if (order) return order > 0
  } else if (own) return true
  if (!triage.inNextRelease || event.at > resolvedAt + NEXT_RELEASE_WAIT_MS) return true
  // The version has not changed, but the script's hash or debug id tells a new build.
  const buildOf = (variant?: Variant): string | undefined => variant?.signature?.script?.build
  const build = buildOf(variants.find(({ fingerprint }) => fingerprint === event.fingerprint))
  return Boolean(build) && !variants.some((variant) => variant.firstSeenAt <= resolvedAt && buildOf(variant) === build)
}

/** The newest occurrences on one side of each issue's resolving. */
function occurrencesOf(
  space: Workspace,
  issues: Resolved[],
  side: '>' | '<=',
  perGroup: number,
): Promise<Occurrence[]> {
  const pairs = issues.flatMap(({ variants, triage }) =>
    variants.map(({ fingerprint }) => ({ fingerprint, ...triage })),
  )
  return space.store.rows<Occurrence>(
    `SELECT fingerprint, version, env, visitor, max(time) AS at FROM records
     WHERE project = {project:String} AND ${IN_AN_ISSUE} AND NOT is_bot AND fingerprint IN {fingerprints:Array(String)}
       AND time ${side} ${side === '>' ? 'arrayMin' : 'arrayMax'}({times:Array(Int64)})
       AND time ${side} transform(fingerprint, {fingerprints:Array(String)}, {times:Array(Int64)}, toInt64(0))
     GROUP BY fingerprint, version, env, visitor
     ORDER BY at DESC LIMIT {perGroup:UInt32} BY fingerprint, version, env`,
    {
      project: space.project,
      fingerprints: pairs.map(({ fingerprint }) => fingerprint),
      times: pairs.map(({ changedAt }) => changedAt),
      perGroup,
    },
  )
}

/** When each visitor loaded a whole page, and so fetched its scripts. */
async function pageLoadsOf({ store, project }: Workspace, events: Occurrence[]): Promise<Map<string, number[]>> {
  if (!events.length) return new Map()
  const rows = await store.rows<{ visitor: string; times: number[] }>(
    `SELECT visitor, groupArray(time) AS times FROM records
     PREWHERE visitor IN {visitors:Array(String)}
     WHERE project = {project:String} AND type = 'CUSTOMER_PV' AND time >= {since:Int64}
       AND JSONExtractString(data, 'loadType') IN ('load', 'reload')
     GROUP BY visitor`,
    {
      project,
      visitors: [...new Set(events.map(({ visitor }) => visitor))],
      since: events.reduce((earliest, { at }) => Math.min(earliest, at), Infinity) - TAB_AGE_MAX_MS,
    },
  )
  return new Map(rows.map(({ visitor, times }) => [visitor, times]))
}

/** Reopens each resolved issue that has happened since, in a build and a tab that should have had the fix. */
export async function reopenRegressions(
  space: Workspace,
  sightings: Sighting[],
  deployedSoFar: () => Promise<Deployed[]>,
): Promise<void> {
  const { catalog, now } = space
  const lastSeen = new Map(sightings.map(({ fingerprint, lastSeenAt }) => [fingerprint, lastSeenAt]))
  const suspects = [...catalog.issues()]
    .map(([id, variants]): Resolved => ({ id, variants, triage: triageOf(catalog, id) }))
    .filter(({ triage }) => triage.status === 'resolved')
    .filter(({ triage, variants }) => variants.some((each) => (lastSeen.get(each.fingerprint) ?? 0) > triage.changedAt))
  if (!suspects.length) return

  const [since, before, deployed] = await Promise.all([
    occurrencesOf(space, suspects, '>', VISITORS_CHECKED),
    occurrencesOf(space, suspects, '<=', 1),
    deployedSoFar(),
  ])
  const candidates = suspects.flatMap((issue) => {
    const own = new Set(issue.variants.map(({ fingerprint }) => fingerprint))
    const affected = before.filter(({ fingerprint }) => own.has(fingerprint))
    const events = since.filter((event) => own.has(event.fingerprint) && hasFix(event, issue, deployed, affected))
    return events.map((event) => ({ issue, event, affected }))
  })
  const loads = await pageLoadsOf(
    space,
    candidates.map(({ event }) => event),
  )

  const reopened = new Map<string, Triage>()
  for (const { issue, event, affected } of candidates) {
    const loaded = (loads.get(event.visitor) ?? []).filter((time) => time <= event.at)
    // A tab opened before the fix is old, unless its version is one that the bug had not been seen in.
    const isOldTab = loaded.length > 0 && loaded.every((time) => time <= issue.triage.changedAt)
    if (reopened.has(issue.id) || (isOldTab && affected.some(({ version }) => version === event.version))) continue
    const triage: Triage = { ...issue.triage, status: 'open', inNextRelease: undefined, regressedAt: now }
    reopened.set(issue.id, withHistory(triage, { time: now, actor: '', action: 'regressed', text: event.version }))
  }
  // Someone may have decided otherwise while this was being worked out.
  const isUnchanged = ({ id, triage }: Resolved): boolean => catalog.triage.get(id) === triage
  catalog.setTriage(
    suspects.filter((issue) => reopened.has(issue.id) && isUnchanged(issue)).map(({ id }) => [id, reopened.get(id)!]),
  )
}
