import type { Driver, Params } from './driver.js'

export interface TableSpec {
  name: string
  /** Column and index definitions. */
  columns: string
  engine: 'MergeTree' | 'ReplacingMergeTree' | 'SummingMergeTree' | 'AggregatingMergeTree'
  engineArguments?: string
  orderBy: string
  partitionBy?: string
  ttl?: string
  /** On a cluster, rows with the same value of this live on one shard. */
  shardBy: string
  granularity?: number
}

/** The statements whose form depends on where the tables live. */
export interface Schema {
  createTable(spec: TableSpec): Promise<void>
  /** `change` is like `ADD COLUMN IF NOT EXISTS x String`. */
  alterTable(table: string, change: string): Promise<void>
  /** Rewrites the parts that hold matching rows, so that the data is really gone. */
  deleteWhere(table: string, where: string, params?: Params): Promise<void>
}

/** ClickHouse syncs neither inserts nor merges unless told to. Replaced parts leave the disk after ten seconds. */
const TABLE_SETTINGS = [
  'fsync_after_insert = 1',
  'fsync_part_directory = 1',
  'min_rows_to_fsync_after_merge = 1',
  'old_parts_lifetime = 10',
].join(', ')

export function createSchema(driver: Driver): Schema {
  return {
    createTable: ({ name, columns, engine, engineArguments = '', orderBy, partitionBy, ttl, granularity = 8192 }) =>
      driver.run(
        `CREATE TABLE IF NOT EXISTS ${name} (${columns})
         ENGINE = ${engine}(${engineArguments})
         ${partitionBy ? `PARTITION BY ${partitionBy}` : ''}
         ORDER BY (${orderBy})
         ${ttl ? `TTL ${ttl}` : ''}
         SETTINGS index_granularity = ${granularity}, ${TABLE_SETTINGS}`,
      ),
    alterTable: (table, change) => driver.run(`ALTER TABLE ${table} ${change}`),
    deleteWhere: (table, where, params) =>
      driver.run(
        `ALTER TABLE ${table} DELETE WHERE ${where} SETTINGS mutations_sync = 2, max_execution_time = 0`,
        params,
      ),
  }
}
