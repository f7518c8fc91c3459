import type { Driver } from '../driver.js'
import type { Schema } from '../schema.js'

/** One step of the data format. A released one never changes, and each must be safe to run again after a crash. */
export interface Migration {
  id: string
  apply(schema: Schema, driver: Driver): Promise<void>
}
