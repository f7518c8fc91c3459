import { joinIncidents, type Step } from '../../../protocol/incidents.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import {
  CLICK_POINT,
  HEARTBEAT_POINT,
  MOUSE_STAY_POINT,
  PAGE_VIEW_POINT,
  SCROLL_POINT,
} from '../../../protocol/points.js'
import type { RecordRow } from '../../records/columns.js'
import { toRecord } from '../../records/toRecord.js'

/** What a person did or met, as against measurements. */
export const IS_STEP = `type NOT IN ('VIDEOS_EVENT', 'WEB_VITAL', 'PAGE_LOAD')
  AND NOT (type = 'EVENT' AND name IN ('${HEARTBEAT_POINT}', '${MOUSE_STAY_POINT}', '${SCROLL_POINT}'))`

/**
 * Within one millisecond: a page's load, then a click, then the route change, breadcrumb, request or error that it
 * caused. Ids cannot tell, since a click is held back for a while before it gets one.
 */
const CAUSE_FIRST = `multiIf(type = 'CUSTOMER_PV' AND simpleJSONExtractString(data, 'loadType') != 'route', 0,
  type = 'ELE_BEHAVIOR' OR (type = 'EVENT' AND name = '${CLICK_POINT}'), 1, type = 'CUSTOMER_PV', 2,
  type = 'BREADCRUMB', 3, 4)`

/** The ORDER BY of records as they happened, or the reverse. */
export function asTheyHappened(direction: 'ASC' | 'DESC'): string {
  return ['time', CAUSE_FIRST, 'id'].map((key) => `${key} ${direction}`).join(', ')
}

/** Where both clients report one view or click, keeps the agent's record. */
function oncePerStep(rows: RecordRow[]): RecordRow[] {
  const views = new Set(rows.filter(({ type }) => type === 'CUSTOMER_PV').map((row) => row.page_key))
  const clicks = rows.filter(({ type }) => type === 'ELE_BEHAVIOR')
  return rows.filter(({ type, name, page_key, time }) => {
    if (type !== 'EVENT') return true
    if (name === String(PAGE_VIEW_POINT)) return !views.has(page_key)
    if (name !== CLICK_POINT) return true
    return !clicks.some((click) => click.page_key === page_key && Math.abs(click.time - time) < SECOND_MS)
  })
}

/** Records as a story, in which each view, click and incident comes once. */
export function toSteps(rows: RecordRow[]): Step[] {
  return joinIncidents(oncePerStep(rows).map(toRecord))
}
