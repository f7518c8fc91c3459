import type { Store } from '../../platform/storage/store.js'
import { IS_ALARM, IS_SIGN_OF_USE } from '../../query/kinds.js'
import { changedDays, DAY, type DayStamps } from './days.js'

export interface Deployed {
  version: string
  env: string
  firstSeenAt: number
}

/** Gives a function that says when each version was first seen in each environment. It reads a day again only if it changed. */
export function trackDeployments(store: Store, project: string): (days: DayStamps) => Promise<Deployed[]> {
  let read: DayStamps = {}
  let daily: (Deployed & { day: number })[] = []
  return async (days) => {
    const changed = changedDays(read, days)
    const found = await store.rows<(typeof daily)[number]>(
      `SELECT ${DAY} AS day, version, env, min(time) AS firstSeenAt FROM records
       WHERE project = {project:String} AND day IN {changed:Array(Int64)} AND (${IS_SIGN_OF_USE} OR ${IS_ALARM}) AND NOT is_bot
       GROUP BY day, version, env`,
      { project, changed },
    )
    daily = [...daily.filter(({ day }) => day in days && !changed.includes(day)), ...found]
    read = days
    const latestFirst = daily.toSorted((a, b) => b.day - a.day)
    return [...new Map(latestFirst.map((row) => [JSON.stringify([row.version, row.env]), row])).values()]
  }
}
