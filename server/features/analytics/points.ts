import type { TrackedElement } from '../../../protocol/heatmaps.js'
import { CLICK_POINT, DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import type { EventPoint } from '../../../protocol/reports/analytics.js'
import { previousPeriod, type Fragment } from '../../query/range.js'
import { eventNames } from './eventNames.js'
import { locatePoints, pointCondition, pointDocuments, retiredPoints } from '../heatmaps/points.js'
import type { ReportContext } from '../../query/report.js'

const BUILT_IN = [String(PAGE_VIEW_POINT), CLICK_POINT, RAGE_CLICK_POINT, DEAD_CLICK_POINT]

/** A project's points: those sent from code, and the elements that were picked on a heat map. */
export interface Points {
  visual: TrackedElement[]
  /** The ids of elements that are no longer tracked. */
  retired: string[]
  /** The ids of the other points that have a display name. */
  named: string[]
  describe(pointId: string): EventPoint
  /** The rows of `records` that are this point's events. `key` begins the parameters' names. */
  condition(pointId: string, key: string): Promise<Fragment>
}

export async function pointsOf({ store, project, scope }: ReportContext): Promise<Points> {
  const visual = new Map(await pointDocuments(store, project.id).entries())
  const retired = new Map(await retiredPoints(store, project.id).entries())
  const elementOf = (pointId: string) => visual.get(pointId) ?? retired.get(pointId)
  const names = new Map(await eventNames(store, project.id).entries())
  return {
    visual: [...visual.values()],
    retired: [...retired.keys()].filter((pointId) => !visual.has(pointId)),
    named: [...names.keys()],
    describe(pointId) {
      const element = elementOf(pointId)
      if (element) return { pointId, name: element.name, kind: 'visual' }
      return { pointId, name: names.get(pointId) ?? '', kind: BUILT_IN.includes(pointId) ? 'builtIn' : 'custom' }
    },
    async condition(pointId, key) {
      const element = elementOf(pointId)
      // Reports look as far back as the period before their own.
      if (element) return pointCondition((await locatePoints(store, previousPeriod(scope), [element]))[0]!, key)
      return { sql: `(type = 'EVENT' AND name = {${key}:String})`, params: { [key]: pointId } }
    },
  }
}
