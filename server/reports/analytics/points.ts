import type { TrackedElement } from '../../../protocol/heatmaps.js'
import { CLICK_POINT, DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import type { EventPoint } from '../../../protocol/reports/analytics.js'
import { eventNames } from '../../analytics/eventNames.js'
import { pointCondition, pointDocuments } from '../../heatmaps/points.js'
import type { ReportContext } from '../define.js'
import type { Fragment } from './reach.js'

const BUILT_IN = [String(PAGE_VIEW_POINT), CLICK_POINT, RAGE_CLICK_POINT, DEAD_CLICK_POINT]

/** A project's points: those sent from code, and the elements that were picked on a heat map. */
export interface Points {
  visual: TrackedElement[]
  /** The ids of the other points that have a display name. */
  named: string[]
  describe(pointId: string): EventPoint
  /** The rows of `records` that are this point's events. `key` begins the parameters' names. */
  condition(pointId: string, key: string): Fragment
}

export async function pointsOf({ store, project }: ReportContext): Promise<Points> {
  const visual = new Map(await pointDocuments(store, project.id).entries())
  const names = new Map(await eventNames(store, project.id).entries())
  return {
    visual: [...visual.values()],
    named: [...names.keys()],
    describe(pointId) {
      const element = visual.get(pointId)
      if (element) return { pointId, name: element.name, kind: 'visual' }
      return { pointId, name: names.get(pointId) ?? '', kind: BUILT_IN.includes(pointId) ? 'builtIn' : 'custom' }
    },
    condition(pointId, key) {
      const element = visual.get(pointId)
      if (element) return pointCondition(element, key)
      return { sql: `(type = 'EVENT' AND name = {${key}:String})`, params: { [key]: pointId } }
    },
  }
}
