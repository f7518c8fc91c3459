import { HEARTBEAT_POINT, MOUSE_STAY_POINT, SCROLL_POINT } from '../../../protocol/points.js'
import { ANALYTICS_ROWS_MAX, type CatalogueEntry } from '../../../protocol/reports/analytics.js'
import { locatePoints } from '../heatmaps/points.js'
import { tally } from '../heatmaps/tracked.js'
import { keyOf } from '../../query/dimensions.js'
import { distinctIf, SHARD } from '../../query/distinct.js'
import type { ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'
import { pointsOf } from './points.js'

/** These measure a view, for visible time and heat maps. Nobody did them. */
const MEASUREMENTS = [HEARTBEAT_POINT, MOUSE_STAY_POINT, SCROLL_POINT]

type Counted = Omit<CatalogueEntry, 'name' | 'kind'>

/** Every point with an event in scope or a name, commonest first. */
export async function eventCatalogue(context: ReportContext): Promise<CatalogueEntry[]> {
  const { store, scope } = context
  const points = await pointsOf(context)
  const visualIds = points.visual.map(({ pointId }) => pointId)
  const [sent, tallies] = await Promise.all([
    store.rows<Counted>(
      `SELECT pointId, sum(hits) AS count, sum(people) AS visitors, max(latest) AS lastSeen
       FROM (
         SELECT any(name) AS pointId, sum(occurrences) AS hits, ${distinctIf('visitor_hash', 'true')} AS people, max(time) AS latest
         FROM records FINAL WHERE ${inScope(scope)} AND type = 'EVENT' AND name NOT IN {skipped:Array(String)}
         GROUP BY ${keyOf(['name'])} + ${SHARD}
       )
       GROUP BY pointId
       ORDER BY pointId IN {named:Array(String)} DESC, count DESC, pointId
       LIMIT {limit:UInt32}`,
      {
        ...scope,
        skipped: [...MEASUREMENTS, ...visualIds, ...points.retired],
        named: points.named,
        limit: ANALYTICS_ROWS_MAX + points.named.length,
      },
    ),
    locatePoints(store, scope, points.visual).then((located) => tally(store, scope, located)),
  ])
  const picked = tallies.map(({ count, userCount, lastTime }, index) => ({
    pointId: visualIds[index]!,
    count,
    visitors: userCount,
    lastSeen: lastTime || null,
  }))
  const quiet = points.named.map((pointId) => ({ pointId, count: 0, visitors: 0, lastSeen: null }))
  return [...new Map([...quiet, ...sent, ...picked].map((row) => [row.pointId, row])).values()]
    .map((row) => ({ ...row, ...points.describe(row.pointId) }))
    .sort((a, b) => b.count - a.count || (a.pointId < b.pointId ? -1 : 1))
}
