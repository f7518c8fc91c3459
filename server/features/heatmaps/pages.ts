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
  const near = withBots(scope, IN_RANGE)
  const counted = `type = 'EVENT' AND name IN ('${PAGE_VIEW_POINT}', '${CLICK_POINT}', '${RAGE_CLICK_POINT}', '${DEAD_CLICK_POINT}')`
  const rows = await store.rows<Omit<HeatmapPage, 'url'> & { latest: number }>(
    `SELECT own_page AS page, max(own_latest) AS latest, ${names.map((name) => `sum(own_${name}) AS ${name}`).join(', ')}
     FROM (
       SELECT any(page) AS own_page, max(time) AS own_latest, ${names.map((name) => `${COUNTS[name]} AS own_${name}`).join(', ')}
       FROM ${recordsAmong(near, counted, { byView, final: true })} AND ${passesFilters(scope)}
       GROUP BY ${keyOf(['page'])} + ${SHARD}
     )
     GROUP BY page ORDER BY clicks DESC, views DESC, page LIMIT ${HEATMAP_PAGES_MAX}`,
    scope,
  )
  // Reading the address of only each page's latest event halves the time.
  const times = rows.map(({ latest }) => latest)
  const events = await store.rows<{ time: number; page: string; address: string }>(
    `SELECT time, page, max(url) AS address FROM records
     WHERE ${near} AND ${counted} AND intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)} AND time IN {times:Array(Int64)}
     GROUP BY time, page`,
    { ...scope, times, hours: times.map((time) => Math.floor(time / HOUR_MS)) },
  )
  return rows.map(({ latest, ...row }) => {
    const atOnce = events.filter(({ time }) => time === latest)
    // An event that came before its view's name is stored under another page.
    const event = atOnce.find(({ page }) => page === row.page) ?? atOnce[0]
    return { ...row, url: event ? simpleUrlOf(event.address) : '' }
  })
}
