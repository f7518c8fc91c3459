import {
  DESKTOP_MIN_WIDTH,
  HEATMAP_ELEMENTS_MAX,
  SPOT_GRID,
  TABLET_MIN_WIDTH,
  type HeatElement,
  type HeatKind,
  type Heatmap,
  type WidthClass,
} from '../../../protocol/heatmaps.js'
import {
  CLICK_POINT,
  DEAD_CLICK_POINT,
  MOUSE_STAY_POINT,
  RAGE_CLICK_POINT,
  SCROLL_POINT,
} from '../../../protocol/points.js'
import { MOUSE_STAY_MAX_MS } from '../../../protocol/tracker.js'
import { inScope } from '../../query/scope.js'
import type { Store } from '../../platform/storage/store.js'
import { withOnly } from '../../query/filters.js'
import type { Scope } from '../../query/range.js'

export const HEAT_POINTS: Record<HeatKind, string> = {
  click: CLICK_POINT,
  stay: MOUSE_STAY_POINT,
  scroll: SCROLL_POINT,
  rage: RAGE_CLICK_POINT,
  dead: DEAD_CLICK_POINT,
}

export interface HeatQuestion {
  page: string
  kind: HeatKind
  width?: WidthClass
}

/** The simple extractors search for `"name":` without parsing, which text inside a JSON string cannot imitate. */
const WIDTH = `simpleJSONExtractFloat(data, 'width')`
/** An event without a width goes by its user agent. */
const WIDTH_CLASS = `multiIf(${WIDTH} >= ${DESKTOP_MIN_WIDTH}, 'desktop', ${WIDTH} >= ${TABLET_MIN_WIDTH}, 'tablet',
  ${WIDTH} > 0 OR platform = 'mobile', 'phone', platform = 'tablet', 'tablet', 'desktop')`
const fraction = (axis: string): string =>
  `if(simpleJSONHas(data, '${axis}'), clamp(simpleJSONExtractFloat(data, '${axis}'), 0, 1), 0.5)`

/** The copies of a resent record are alike, so the page can be narrowed before FINAL, and before `data` is read. */
function events(scope: Scope, kind: HeatKind): string {
  return `records FINAL PREWHERE page = {page:String}
    WHERE ${inScope(scope)} AND type = 'EVENT' AND name = '${HEAT_POINTS[kind]}'
      ${kind === 'scroll' ? '' : "AND target != ''"}`
}

function weightOf(kind: HeatKind): string {
  return kind === 'stay' ? `occurrences * clamp(value, 1, ${MOUSE_STAY_MAX_MS})` : 'occurrences'
}

const AT_WIDTH = `{width:String} IN ('', ${WIDTH_CLASS})`
type Asked = Scope & { width: string }

async function elements(store: Store, asked: Asked, kind: HeatKind): Promise<HeatElement[]> {
  const isFault = kind === 'rage' || kind === 'dead'
  const rows = await store.rows<Omit<HeatElement, 'stayTime'> & { weight: number; last: [string, string, number] }>(
    `SELECT target AS xPath, JSONExtractString(argMax(lastData, lastTime), 'fields', 'text') AS text,
            sum(hits) AS count, uniqExactMerge(people) AS userCount, sum(heat) AS weight,
            round(100 * weight / sum(weight) OVER (), 2) AS percentage, argMax(lastView, lastTime) AS last,
            arraySort(groupArray([round(meanX, 3), round(meanY, 3), toFloat64(heat)])) AS spots
     FROM (
       WITH ${fraction('x')} AS x, ${fraction('y')} AS y
       SELECT target, sum(occurrences) AS hits, sum(${weightOf(kind)}) AS heat, uniqExactState(visitor_hash) AS people,
              avg(x) AS meanX, avg(y) AS meanY, argMax(data, time) AS lastData, max(time) AS lastTime,
              ${isFault ? 'argMax((session, page_key, time), time)' : `('', '', 0)`} AS lastView
       FROM ${events(asked, kind)} AND ${AT_WIDTH}
       GROUP BY target, toUInt8(x * ${SPOT_GRID}), toUInt8(y * ${SPOT_GRID})
     )
     GROUP BY target ORDER BY weight DESC, target LIMIT ${HEATMAP_ELEMENTS_MAX}`,
    asked,
  )
  return rows.map(({ weight, last: [session, view, time], ...element }) => ({
    ...element,
    stayTime: kind === 'stay' ? weight : 0,
    ...(isFault && { latest: { session, view, time } }),
  }))
}

async function reach(store: Store, asked: Asked): Promise<number[]> {
  const rows = await store.rows<{ depth: number; views: number }>(
    `SELECT depth, count() AS views
     FROM (
       SELECT toUInt8(clamp(max(value), 0, 100)) AS depth
       FROM ${events(asked, 'scroll')} AND ${AT_WIDTH} GROUP BY view_hash
     )
     GROUP BY depth`,
    asked,
  )
  return Array.from({ length: 101 }, (_, percent) =>
    rows.reduce((sum, { depth, views }) => sum + (depth >= percent ? views : 0), 0),
  )
}

/** One row for each width, and one for all of them under the empty name. */
function totals(
  store: Store,
  asked: Asked,
  kind: HeatKind,
): Promise<{ band: string; total: number; visitors: number }[]> {
  return store.rows(
    `SELECT ${WIDTH_CLASS} AS band, uniqExact(visitor_hash) AS visitors,
            ${kind === 'scroll' ? 'uniqExact(view_hash)' : 'sum(occurrences)'} AS total
     FROM ${events(asked, kind)} GROUP BY band WITH ROLLUP`,
    asked,
  )
}

export async function heatmap(store: Store, scope: Scope, { page, kind, width }: HeatQuestion): Promise<Heatmap> {
  const asked = { ...withOnly(scope, 'page', page), page, width: width ?? '' }
  const [bands, pathList, reached] = await Promise.all([
    totals(store, asked, kind),
    kind === 'scroll' ? [] : elements(store, asked, kind),
    kind === 'scroll' ? reach(store, asked) : [],
  ])
  const at = (name: string): { total: number; visitors: number } =>
    bands.find(({ band }) => band === name) ?? { total: 0, visitors: 0 }
  const { total, visitors } = at(asked.width)
  const widths = { desktop: at('desktop').total, tablet: at('tablet').total, phone: at('phone').total }
  return { page, kind, total, visitors, widths, pathList, reach: reached }
}
