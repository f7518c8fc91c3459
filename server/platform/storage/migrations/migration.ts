import type { Driver } from '../driver.js'
import type { Schema } from '../schema.js'

/**
 * One step of the data format. A released one never changes, and each must be safe to run again after a crash.
 * Backups are restored by column name, so a step may add columns, with defaults, but not rename or drop them.
 */
export interface Migration {
  id: string
  apply(schema: Schema, driver: Driver): Promise<void>
}
