import type { Migration } from './migration.js'

/**
 * Older rows work `user_type` out when they are read. With block numbers kept through merges, the records that came
 * after a summary was built can be told from the rest. The summary tables themselves are no part of the format.
 * Merging about twenty parts at a time, not ten, rewrites fewer rows, which leaves ingest the time that the summaries take.
 */
export const summaries: Migration = {
  id: '0004-summaries',
  async apply(schema) {
    await schema.alterTable(
      'records',
      "ADD COLUMN IF NOT EXISTS user_type LowCardinality(String) DEFAULT JSONExtractString(data, 'userType')",
    )
    await schema.alterTable('records', 'MODIFY SETTING enable_block_number_column = 1, merge_selector_base = 25')
  },
}
