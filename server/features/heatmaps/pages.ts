import { HEATMAP_PAGES_MAX, type HeatmapPage } from '../../../protocol/heatmaps.js'
import { HOUR_MS } from '../../../protocol/limits.js'
import { CLICK_POINT, DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import { simpleUrlOf } from '../../records/addresses.js'
import type { ReportContext } from '../../query/report.js'
import { inScope } from '../../query/scope.js'

/** The pages that the tracker has seen, the most clicked first. */
export async function heatmapPages({ store, scope }: ReportContext): Promise<HeatmapPage[]> {
  const rows = await store.rows<Omit<HeatmapPage, 'url'> & { latest: number }>(
    `SELECT page, max(time) AS latest,
            uniqExactIf(view_hash, name = '${PAGE_VIEW_POINT}') AS views,
            uniqExact(visitor_hash) AS visitors,
            sumIf(occurrences, name = '${CLICK_POINT}') AS clicks,
            sumIf(occurrences, name = '${CLICK_POINT}' AND platform = 'mobile') AS phoneClicks,
            sumIf(occurrences, name = '${RAGE_CLICK_POINT}') AS rageClicks,
            sumIf(occurrences, name = '${DEAD_CLICK_POINT}') AS deadClicks
     FROM records FINAL
     WHERE ${inScope(scope)} AND type = 'EVENT'
       AND name IN ('${PAGE_VIEW_POINT}', '${CLICK_POINT}', '${RAGE_CLICK_POINT}', '${DEAD_CLICK_POINT}')
     GROUP BY page ORDER BY clicks DESC, views DESC, page LIMIT ${HEATMAP_PAGES_MAX}`,
    scope,
  )
  // Reading the address of only each page's latest event halves the time.
  const times = rows.map(({ latest }) => latest)
  const addresses = await store.rows<{ page: string; latestUrl: string }>(
    `SELECT page, argMax(url, time) AS latestUrl FROM records
     WHERE ${inScope(scope)} AND type = 'EVENT'
       AND intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)} AND time IN {times:Array(Int64)}
     GROUP BY page`,
    { ...scope, times, hours: times.map((time) => Math.floor(time / HOUR_MS)) },
  )
  const urls = new Map(addresses.map(({ page, latestUrl }) => [page, simpleUrlOf(latestUrl)]))
  return rows.map(({ latest, ...row }) => ({ ...row, url: urls.get(row.page) ?? '' }))
}
