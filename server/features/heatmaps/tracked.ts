import { TRACKED_WATCH_MS, type TrackedStatus, type TrackedSummary } from '../../../protocol/heatmaps.js'
import { CLOCK_AHEAD_MAX_MS } from '../../../protocol/limits.js'
import { CLICK_POINT, PAGE_VIEW_POINT } from '../../../protocol/points.js'
import { withLiterals } from '../../platform/storage/literals.js'
import type { ReportContext } from '../../query/report.js'
import { onPage } from '../../query/pageMatch.js'
import { inScope } from '../../query/scope.js'
import type { Store } from '../../platform/storage/store.js'
import { anyOf } from '../../query/kinds.js'
import type { Scope } from '../../query/range.js'
import { locatePoints, pointCondition, trackedPoints, type LocatedPoint } from './points.js'

/** An element counts as lost when its silence has less than this chance of being luck. */
const LOST_CHANCE = 0.01

/** Some ClickHouse versions refuse a longer list in `multiSearchAny`. */
const NEEDLES_MAX = 255

export interface Tally {
  count: number
  userCount: number
  /** 0 when there is no event. */
  lastTime: number
}

/** The points' tallies in each of several scopes, from one pass over the clicks. */
async function tallies(store: Store, scopes: Scope[], points: LocatedPoint[]): Promise<Tally[][]> {
  if (!points.length) return scopes.map(() => [])
  const within = scopes.map((scope) => `(${withLiterals(inScope(scope), scope)})`)
  const conditions = points.map((point, i) => pointCondition(point, `p${i}`))
  const each = (aggregate: string, column: string): string =>
    `[${conditions.map(({ sql }) => `${aggregate}(${column}, ${sql})`).join(', ')}]`
  const clicked = points.filter(({ eventType }) => eventType === 'click')
  const pages = clicked.flatMap(({ pages }) => (pages ? [...pages.whole, ...pages.partly] : ''))
  const paths = [...new Set(clicked.flatMap(({ xPaths }) => xPaths))]
  const columns = `type, name, page, target${points.some(({ pages }) => pages?.partly.length) ? ', url' : ''}`
  // A rough, cheap test drops most clicks before they are merged and grouped.
  const mayMatch = [
    pages.includes('') ? 'true' : 'page IN {pages:Array(String)}',
    paths.length > NEEDLES_MAX ? 'true' : 'multiSearchAny(target, {paths:Array(String)})',
  ].join(' AND ')
  // Grouping first tests each condition once for an element, not once for a click.
  const rows = await store.rows<{ place: number; counts: number[]; users: number[]; times: number[] }>(
    `SELECT place, ${each('sumIf', 'hits')} AS counts, ${each('uniqExactMergeIf', 'people')} AS users,
            ${each('maxIf', 'latest')} AS times
     FROM (
       SELECT ${columns}, [${within.join(', ')}] AS isWithin,
         sum(occurrences) AS hits, uniqExactState(visitor_hash) AS people, max(time) AS latest
       FROM records FINAL PREWHERE name != '${CLICK_POINT}' OR (${mayMatch})
       WHERE ${anyOf(within)} AND type = 'EVENT' AND name IN {names:Array(String)}
       GROUP BY ${columns}, isWithin
     )
     ARRAY JOIN arrayFilter(place -> isWithin[place], arrayEnumerate(isWithin)) AS place GROUP BY place`,
    Object.assign(
      { pages, paths, names: [CLICK_POINT, ...points.map(({ pointId }) => pointId)] },
      ...conditions.map(({ params }) => params),
    ),
  )
  return scopes.map((_, index) => {
    const { counts = [], users = [], times = [] } = rows.find(({ place }) => place === index + 1) ?? {}
    return points.map((_, i) => ({ count: counts[i] ?? 0, userCount: users[i] ?? 0, lastTime: times[i] ?? 0 }))
  })
}

export async function tally(store: Store, scope: Scope, points: LocatedPoint[]): Promise<Tally[]> {
  return (await tallies(store, [scope], points))[0]!
}

/** For each point, the share of its page's views that began no later than its last event. Repeats barely move it. */
async function viewShares(store: Store, scope: Scope, points: LocatedPoint[], seen: Tally[]): Promise<number[]> {
  const pages = points.map(({ pages }, i) => (pages ? onPage(pages, `page${i}`) : { sql: 'true', params: {} }))
  const shares = pages.map(({ sql }, i) => `countIf(${sql} AND time <= {last${i}:Int64}) / countIf(${sql})`)
  const params = pages.map((page, i) => ({ ...page.params, [`last${i}`]: seen[i]!.lastTime }))
  const [row] = await store.rows<{ shares: (number | null)[] }>(
    `SELECT [${shares.join(', ')}] AS shares
     FROM records WHERE ${inScope(scope)} AND type = 'EVENT' AND name = '${PAGE_VIEW_POINT}'`,
    Object.assign({ ...scope }, ...params),
  )
  return row!.shares.map((share) => share ?? 1)
}

/** Were the element still there, each person who used it would be as likely to have come late as any other viewer. */
function statusOf({ userCount }: Tally, earlyShare: number): TrackedStatus {
  if (!userCount) return 'silent'
  return earlyShare ** userCount < LOST_CHANCE ? 'lost' : 'ok'
}

export async function trackedElements({ store, scope, project, now }: ReportContext): Promise<TrackedSummary[]> {
  const points = (await trackedPoints(store, project.id)).sort((a, b) => b.createdAt - a.createdAt)
  if (!points.length) return []
  const lately = { project: project.id, from: now - TRACKED_WATCH_MS, to: now + CLOCK_AHEAD_MAX_MS }
  const watch: Scope = { ...lately, tz: scope.tz, bots: scope.bots, filters: [] }
  const located = await locatePoints(store, { ...scope, from: Math.min(scope.from, watch.from) }, points)
  const [inRange, seen] = (await tallies(store, [scope, watch], located)) as [Tally[], Tally[]]
  const shares = await viewShares(store, watch, located, seen)
  return points.map((point, i) => ({
    ...point,
    count: inRange[i]!.count,
    userCount: inRange[i]!.userCount,
    status: statusOf(seen[i]!, shares[i]!),
    lastSeen: seen[i]!.lastTime || null,
  }))
}
