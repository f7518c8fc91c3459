import { HEATMAP_PAGES_MAX, type HeatmapPage } from '../../../protocol/heatmaps.js'
import { HOUR_MS } from '../../../protocol/limits.js'
import { CLICK_POINT, DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import { keyOf } from '../../query/dimensions.js'
import { distinctIf, SHARD } from '../../query/distinct.js'
import { pageNames, recordsAmong } from '../../query/namedViews.js'
import { IN_RANGE, withBots } from '../../query/range.js'
import { simpleUrlOf } from '../../records/addresses.js'
import type { ReportContext } from '../../query/report.js'
import { passesFilters } from '../../query/scope.js'

const COUNTS = {
  views: distinctIf('view_hash', `name = '${PAGE_VIEW_POINT}'`),
  visitors: distinctIf('visitor_hash', 'true'),
  clicks: `sumIf(occurrences, name = '${CLICK_POINT}')`,
  phoneClicks: `sumIf(occurrences, name = '${CLICK_POINT}' AND platform = 'mobile')`,
  rageClicks: `sumIf(occurrences, name = '${RAGE_CLICK_POINT}')`,
  deadClicks: `sumIf(occurrences, name = '${DEAD_CLICK_POINT}')`,
}

/** The pages that the tracker has seen, the most clicked first. */
export async function heatmapPages({ store, scope }: ReportContext): Promise<HeatmapPage[]> {
  const names = Object.keys(COUNTS) as (keyof typeof COUNTS)[]
  const byView = (await pageNames(store, scope.project, scope.from)).size > 0
  const events = (kinds: string, final: boolean): string =>
    `${recordsAmong(withBots(scope, IN_RANGE), `type = 'EVENT' AND ${kinds}`, { byView, final })} AND ${passesFilters(scope)}`
  const counted = `name IN ('${PAGE_VIEW_POINT}', '${CLICK_POINT}', '${RAGE_CLICK_POINT}', '${DEAD_CLICK_POINT}')`
  const rows = await store.rows<Omit<HeatmapPage, 'url'> & { latest: number }>(
    `SELECT own_page AS page, max(own_latest) AS latest, ${names.map((name) => `sum(own_${name}) AS ${name}`).join(', ')}
     FROM (
       SELECT any(page) AS own_page, max(time) AS own_latest, ${names.map((name) => `${COUNTS[name]} AS own_${name}`).join(', ')}
       FROM ${events(counted, true)}
       GROUP BY ${keyOf(['page'])} + ${SHARD}
     )
     GROUP BY page ORDER BY clicks DESC, views DESC, page LIMIT ${HEATMAP_PAGES_MAX}`,
    scope,
  )
  // Reading the address of only each page's latest event halves the time.
  const times = rows.map(({ latest }) => latest)
  const isLatest = `intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)} AND time IN {times:Array(Int64)}`
  const addresses = await store.rows<{ page: string; latestUrl: string }>(
    `SELECT page, argMax(url, time) AS latestUrl FROM ${events(isLatest, false)} GROUP BY page`,
    { ...scope, times, hours: times.map((time) => Math.floor(time / HOUR_MS)) },
  )
  const urls = new Map(addresses.map(({ page, latestUrl }) => [page, simpleUrlOf(latestUrl)]))
  return rows.map(({ latest, ...row }) => ({ ...row, url: urls.get(row.page) ?? '' }))
}
