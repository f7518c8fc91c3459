import { CLICK_POINT } from '../../../protocol/points.js'
import type { Store } from '../../platform/storage/store.js'

const CONTROL = /^(.*\/(?:a|button)\[)(?:\d+|normalize-space\(\)="[^"]*")\]$/
const CHANGES_MAX = 10_000

/**
 * Links and buttons are named by their text, so "Follow" and "Following" are two paths. This gives a function that
 * lists a path with its other states: those that clicks lead to and back from. A "Next" that becomes "Pay" never
 * turns back, and stays another element.
 */
export async function togglesOf(
  store: Store,
  project: string,
  from: number,
  xPaths: string[],
): Promise<(xPath: string) => string[]> {
  const places = [...new Set(xPaths.flatMap((xPath) => CONTROL.exec(xPath)?.[1] ?? []))]
  const changes = places.length
    ? await store.rows<{ target: string; becomes: string }>(
        `SELECT DISTINCT target, JSONExtractString(data, 'fields', 'becomes') AS becomes FROM records
         PREWHERE arrayExists(place -> startsWith(target, place), {places:Array(String)})
         WHERE project = {project:String} AND type = 'EVENT' AND name = '${CLICK_POINT}' AND time >= {from:Int64}
           AND position(data, '"becomes"') > 0
         LIMIT ${CHANGES_MAX}`,
        { project, from, places },
      )
    : []

  function reach(start: string, near: 'target' | 'becomes', far: 'target' | 'becomes'): Set<string> {
    const found = new Set([start])
    for (const path of found) for (const change of changes) if (change[near] === path) found.add(change[far])
    return found
  }

  return (xPath) => {
    const leadingBack = reach(xPath, 'becomes', 'target')
    return [...reach(xPath, 'target', 'becomes')].filter((state) => leadingBack.has(state))
  }
}
