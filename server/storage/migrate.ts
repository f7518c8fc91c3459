import type { Driver } from './driver.js'
import { firstTables } from './migrations/0001-first-tables.js'
import type { Migration } from './migrations/migration.js'
import type { Schema } from './schema.js'

export const MIGRATIONS: Migration[] = [firstTables]

/** Brings the tables up to date, and refuses data that a newer release wrote. */
export async function migrate(driver: Driver, schema: Schema, migrations: Migration[] = MIGRATIONS): Promise<void> {
  await schema.createTable({
    name: 'migrations',
    columns: 'id String, applied Int64',
    engine: 'ReplacingMergeTree',
    orderBy: 'id',
    shardBy: 'cityHash64(id)',
  })
  const applied = (await driver.rows<{ id: string }>('SELECT DISTINCT id FROM migrations')).map(({ id }) => id)
  const unknown = applied.find((id) => !migrations.some((migration) => migration.id === id))
  if (unknown) {
    throw new Error(`This data was written by a newer Watchpost (format ${unknown}). Upgrade Watchpost to open it.`)
  }
  for (const migration of migrations.filter(({ id }) => !applied.includes(id))) {
    await migration.apply(schema, driver)
    await driver.insertLines('migrations', ['id', 'applied'], [JSON.stringify([migration.id, Date.now()])])
  }
}
