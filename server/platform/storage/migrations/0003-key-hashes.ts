import type { Migration } from './migration.js'

const KEYS = { visitor_hash: 'visitor', session_hash: 'session', view_hash: 'page_key' }

/**
 * Reports count and group by these numbers, which read several times faster than the keys themselves.
 * A day that has had no record for six hours is merged into one part, on which FINAL costs nothing.
 * Until then, parts are merged about ten at a time, which rewrites a third fewer rows than the default five.
 */
export const keyHashes: Migration = {
  id: '0003-key-hashes',
  async apply(schema) {
    const columns = Object.entries(KEYS).map(
      ([name, key]) => `ADD COLUMN IF NOT EXISTS ${name} UInt64 MATERIALIZED cityHash64(${key})`,
    )
    await schema.alterTable('records', columns.join(', '))
    await schema.alterTable(
      'records',
      `MODIFY SETTING min_age_to_force_merge_seconds = 21600, min_age_to_force_merge_on_partition_only = 1,
         merge_selector_base = 10`,
    )
  },
}
