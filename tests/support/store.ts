import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Driver } from '../../server/storage/driver.js'
import { openEmbedded } from '../../server/storage/embedded.js'

/** Real ClickHouse on a folder that closing removes. A process can hold one at a time, so use one per test file. */
export async function temporaryDriver(): Promise<Driver> {
  const folder = mkdtempSync(join(tmpdir(), 'watchpost-'))
  const driver = await openEmbedded(folder)
  return {
    ...driver,
    async close() {
      await driver.close()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
