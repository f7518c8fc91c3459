/** The summary tables. They are no part of the data format: when a definition changes, so does their name. */
import { digest } from '../../records/fingerprint.js'
import type { Store } from '../../platform/storage/store.js'
import { failures } from './failures.js'
import { people } from './people.js'
import { sessions } from './sessions.js'
import type { Summary } from './summary.js'
import { loads, vitals } from './views.js'

export const SUMMARIES = [sessions, vitals, loads, failures, people]

export const SUMMARY_PREFIX = 'summary_'

export const everything = (summary: Summary, where: string): string => summary.fromRecords(where, () => true)

const SUFFIX = `_${digest(...SUMMARIES.map((summary) => everything(summary, 'true'))).slice(0, 8)}`

export const tableOf = ({ name }: Pick<Summary, 'name'>): string => SUMMARY_PREFIX + name + SUFFIX

/** Units with rows in more than one day, such as a tab that stays open all week. */
export const LINKS_TABLE = tableOf({ name: 'links' })

/** A build is read only while it has a row in both, so never when it was cut short or is being dropped. */
export const BEGUN_TABLE = tableOf({ name: 'begun' })
export const FINISHED_TABLE = tableOf({ name: 'finished' })

/** Each build is a partition of its own in every table. */
export async function createTables(store: Store): Promise<void> {
  const create = (name: string, columns: string, orderBy: string, partitionBy = 'build'): Promise<void> =>
    store.createTable({
      name,
      columns: `build UInt64, ${columns}`,
      engine: 'MergeTree',
      partitionBy,
      orderBy,
      shardBy: '0',
    })
  for (const summary of SUMMARIES) {
    // The store runs a query's scalar subqueries even to describe it, so no record must match.
    const columns = await store.rows<{ name: string; type: string }>(`DESCRIBE (${everything(summary, 'false')})`)
    await create(
      tableOf(summary),
      columns.map(({ name, type }) => `${name} ${type}`).join(', '),
      'project, is_bot, first',
    )
  }
  await create(LINKS_TABLE, 'project String, summary String, unit UInt64', 'project, summary')
  await create(BEGUN_TABLE, 'origin String', 'build', 'origin')
  await create(FINISHED_TABLE, 'day Int64', 'build')
}

/** Drops the tables of other releases. A collector that still uses them reads the records meanwhile. */
export async function dropOtherTables(store: Store): Promise<void> {
  const others = await store.rows<{ name: string }>(
    `SELECT name FROM system.tables
     WHERE database = currentDatabase() AND startsWith(name, {prefix:String}) AND NOT endsWith(name, {suffix:String})`,
    { prefix: SUMMARY_PREFIX, suffix: SUFFIX },
  )
  for (const { name } of others) await store.run(`DROP TABLE IF EXISTS ${name} SYNC`)
}
