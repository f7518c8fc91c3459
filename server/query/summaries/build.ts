import { randomInt } from 'node:crypto'
import { DAY_MS, HOUR_MS } from '../../../protocol/limits.js'
import type { Store } from '../../platform/storage/store.js'
import { MARGIN_MS, windowOf, type Origin } from './ledger.js'
import { BEGUN_TABLE, everything, FINISHED_TABLE, LINKS_TABLE, SUMMARIES, tableOf } from './tables.js'

const IN_WINDOW = `time >= {from:Int64} AND time < {to:Int64}
  AND intDiv(time, ${HOUR_MS}) BETWEEN intDiv({from:Int64}, ${HOUR_MS}) AND intDiv({to:Int64} - 1, ${HOUR_MS})`

/** A unit belongs to the day on which it began. One that outlasts that day's margin also gets a row in the next. */
const BELONGS = `first < {start:Int64} + ${DAY_MS} AND (first >= {start:Int64} OR last >= {start:Int64} + ${MARGIN_MS})`

/** A build's id begins with its day. */
const IDS_PER_DAY = 1e10

/** One thread, so that reports and uploads keep the other cores. */
const GENTLY = 'SETTINGS max_threads = 1, max_execution_time = 0'

/** Sums up one day of all projects, beside any earlier build of it. */
export async function buildDay(store: Store, origin: Omit<Origin, 'id'>): Promise<void> {
  const { day } = origin
  const build = String(day * IDS_PER_DAY + randomInt(IDS_PER_DAY))
  const params = { ...windowOf(day), start: day * DAY_MS, build, day }
  await store.run(`INSERT INTO ${BEGUN_TABLE} SELECT {build:UInt64}, {origin:String}`, {
    build,
    origin: JSON.stringify({ ...origin, id: build } satisfies Origin),
  })
  for (const summary of SUMMARIES) {
    const table = tableOf(summary)
    await store.run(
      `INSERT INTO ${table} SELECT {build:UInt64}, * FROM (${everything(summary, IN_WINDOW)}) WHERE ${BELONGS} ${GENTLY}`,
      params,
    )
    // This comes after the rows, so that of two days that are built at once, at least one sees the other.
    await store.run(
      `INSERT INTO ${LINKS_TABLE} SELECT DISTINCT {build:UInt64}, project, {name:String}, unit FROM ${table}
       WHERE intDiv(build, ${IDS_PER_DAY}) != {day:Int64} AND unit IN (SELECT unit FROM ${table} WHERE build = {build:UInt64})
       ${GENTLY}`,
      { ...params, name: summary.name },
    )
  }
  await store.run(`INSERT INTO ${FINISHED_TABLE} SELECT {build:UInt64}, {day:Int64}`, params)
}
