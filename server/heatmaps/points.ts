import { CLICK_POINT } from '../../protocol/points.js'
import type { TrackedElement } from '../../protocol/heatmaps.js'
import type { Documents } from '../storage/documents.js'
import type { Params } from '../storage/driver.js'
import type { Store } from '../storage/store.js'

/** A project's tracked elements, by point id. */
export function pointDocuments(store: Store, project: string): Documents<TrackedElement> {
  return store.documents<TrackedElement>('points', project)
}

/**
 * The condition on `records` for a tracked element's events. It reads only `type`, `name`, `page` and `target`.
 * `key` begins its parameters' names, and must differ between conditions in one query.
 *
 * A click point counts the ordinary clicks on or inside its element, so it has a past and needs no tracker to know of
 * it. The event that a tracker sends under its id repeats such a click, and counts only where the click's own path
 * does not show that it was inside: a child with an id starts a path of its own.
 */
export function pointCondition(point: TrackedElement, key: string): { sql: string; params: Params } {
  const named = `name = {${key}Id:String}`
  const params: Record<string, string> = { [`${key}Id`]: point.pointId }
  if (point.eventType === 'exposure') return { sql: `(type = 'EVENT' AND ${named})`, params }

  const inside = [point.xPath, ...point.formerXPaths].map((xPath, i) => {
    params[`${key}Path${i}`] = xPath
    const path = `{${key}Path${i}:String}`
    return `target = ${path} OR startsWith(target, concat(${path}, '/')) OR startsWith(target, concat(${path}, ' >> '))`
  })
  if (point.path) params[`${key}Page`] = point.path
  const covered = `(${inside.join(' OR ')})`
  const onPage = point.path ? `AND page = {${key}Page:String}` : ''
  return {
    sql: `(type = 'EVENT' ${onPage}
      AND (name = '${CLICK_POINT}' AND ${covered} OR ${named} AND target != '' AND NOT ${covered}))`,
    params,
  }
}
