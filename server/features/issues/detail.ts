import type { Goal } from '../../../protocol/admin.js'
import { SPREAD_NAMES, type IssueDetail, type IssueSample } from '../../../protocol/issues.js'
import { DAY_MS } from '../../../protocol/limits.js'
import { notFound } from '../../platform/http/failures.js'
import { BUCKET, bucketsOf, toSeries } from '../../query/buckets.js'
import { byColumn } from '../../query/dimensions.js'
import { CALL_ID, IS_SOMEBODY, IS_THROWN_BY_CALL } from '../../query/kinds.js'
import { type Scope, allTime, NEAR_RANGE } from '../../query/range.js'
import { inScope } from '../../query/scope.js'
import { failures, isRowOf } from '../../query/summaries/failures.js'
import { readSummary, withSummary } from '../../query/summaries/read.js'
import { whoIsHit } from '../../query/whoIsHit.js'
import type { Variant } from './catalog.js'
import type { Workspace } from './discover.js'
import { recordsOf, summariseOne } from './figures.js'
import { impactsOf } from './impact.js'
import { mergedByHand, triageOf } from './triage.js'

const SPREAD_VALUES_MAX = 20
const SAMPLES_MAX = 20
/** How many of the newest sessions are searched for a replay. */
const SESSIONS_SEARCHED = 200

/** An issue by its id, the id of one that was merged into it, or a record's fingerprint. Throws a 404. */
export function findIssue({ catalog }: Workspace, typed: string): { id: string; variants: Variant[] } {
  const given = typed.trim().toLowerCase()
  const known = catalog.issues().has(catalog.resolve(given))
  const id = catalog.resolve(known ? given : (catalog.variants.get(given)?.issue ?? given))
  const variants = catalog.issues().get(id)
  if (!variants) throw notFound(`issue "${typed}"`)
  return { id, variants }
}

type Counts = { count: number; people: number }

/** The trend and the spread, which read the same rows. */
async function chartsOf(
  { store }: Workspace,
  scope: Scope,
  variants: Variant[],
): Promise<Pick<IssueDetail, 'trend' | 'spread'>> {
  const buckets = bucketsOf(scope)
  const facets = [
    `('time', toString(${BUCKET}))`,
    ...SPREAD_NAMES.map((name) => `('${name}', toString(${byColumn(name)}))`),
  ]
  const rows = await readSummary<Counts & { facet: string; label: string }>(store, failures, scope, {
    columns: ['kind', 'variant', 'time', 'occurrences', 'visitor_hash', ...SPREAD_NAMES.map(byColumn)],
    params: { starts: buckets.starts },
    query: (summary) => `
      SELECT pair.1 AS facet, pair.2 AS label, sum(occurrences) AS count, uniqExactIf(visitor_hash, facet = 'time' AND ${IS_SOMEBODY}) AS people
      FROM (SELECT * FROM ${summary} WHERE ${isRowOf(variants)}) ARRAY JOIN [${facets.join(', ')}] AS pair
      GROUP BY facet, label ORDER BY count DESC, label LIMIT ${SPREAD_VALUES_MAX} BY facet, if(facet = 'time', label, '')`,
  })
  const of = (name: string) => rows.filter(({ facet }) => facet === name)
  const valuesOf = (name: string) => of(name).map(({ label, count }) => ({ value: label, count }))
  const points = of('time').map(({ label, count, people }) => ({ bucket: Number(label), count, people }))
  return {
    trend: toSeries<Counts>(buckets, points, { count: 0, people: 0 }),
    spread: { browser: valuesOf('browser'), page: valuesOf('page'), version: valuesOf('version') },
  }
}

/** One for each session, so that a storm does not fill the list. Calls that were thrown come first, for their stacks. */
async function samplesOf(
  { store }: Workspace,
  scope: Scope,
  variants: Variant[],
  trend?: IssueDetail['trend'],
): Promise<IssueSample[]> {
  const hasCalls = variants.some(({ kind }) => kind === 'http')
  // Nothing needs to be read before a stretch that has enough sessions by itself.
  const enough = hasCalls ? undefined : trend?.points.findLast(({ people }) => people >= SESSIONS_SEARCHED)
  const isThrown = hasCalls
    ? `id IN (SELECT ${CALL_ID} FROM records WHERE ${NEAR_RANGE} AND ${IS_THROWN_BY_CALL})`
    : 'false'
  const rows = await store.rows<Omit<IssueSample, 'hasReplay'> & { session: string; thrown: number }>(
    `SELECT id, time, browser, page, version, session, toUInt8(${isThrown}) AS thrown
     FROM records WHERE ${inScope(scope)} AND ${recordsOf(variants)} AND time >= {since:Int64}
     ORDER BY thrown DESC, time DESC, id LIMIT 1 BY session LIMIT ${SESSIONS_SEARCHED}`,
    { ...scope, since: enough?.time ?? scope.from },
  )
  if (!rows.length) return []
  const recorded = await store.rows<{ session: string }>(
    `SELECT DISTINCT session FROM records
     WHERE project = {project:String} AND type = 'VIDEOS_EVENT' AND time >= {since:Int64} AND session IN {sessions:Array(String)}`,
    {
      project: scope.project,
      since: Math.min(...rows.map(({ time }) => time)) - DAY_MS,
      sessions: rows.map(({ session }) => session),
    },
  )
  const withReplay = new Set(recorded.map(({ session }) => session))
  return rows
    .map(({ session, ...sample }) => ({ ...sample, hasReplay: withReplay.has(session) }))
    .sort((a, b) => b.thrown - a.thrown || Number(b.hasReplay) - Number(a.hasReplay))
    .slice(0, SAMPLES_MAX)
    .map(({ thrown, ...sample }) => sample)
}

export async function issueDetail(space: Workspace, scope: Scope, typed: string, goal?: Goal): Promise<IssueDetail> {
  const { store } = space
  const { id, variants } = findIssue(space, typed)
  const figures = Promise.all([summariseOne(space, scope, id), chartsOf(space, scope, variants)])
  const [[issue, charts], traits, impacts, samples] = await Promise.all([
    figures,
    figures.then(([own, { spread }]) => {
      const pages = spread.page.map(({ value }) => value)
      return withSummary(store, failures, scope, { columns: ['kind', 'variant', 'session_hash'] }, (rows) =>
        whoIsHit(
          { store, scope },
          { hit: `SELECT session_hash FROM ${rows} WHERE ${isRowOf(variants)}`, pages, size: own?.sessions },
        ),
      )
    }),
    goal && impactsOf(space, scope, goal, [id]),
    figures.then(([, { trend }]) => samplesOf(space, scope, variants, trend)),
  ])
  if (!issue) throw notFound(`record left of issue "${typed}"`)
  return {
    ...issue,
    ...traits,
    impact: impacts?.get(id) ?? null,
    ...charts,
    samples: samples.length ? samples : await samplesOf(space, allTime(space.project, space.now), variants),
    history: triageOf(space.catalog, id).history,
    merged: mergedByHand(space.catalog, id),
  }
}
