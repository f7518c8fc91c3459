import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Driver } from '../../server/platform/storage/driver.js'
import { openEmbedded } from '../../server/platform/storage/embedded.js'
import { openRemote } from '../../server/platform/storage/remote.js'
import { TEST_CLUSTER, startClickHouseFront } from './clickhouseFront.js'

const { WATCHPOST_TEST_CLICKHOUSE_URL: SERVER_URL, WATCHPOST_TEST_CLUSTER, WATCHPOST_TEST_DRIVER } = process.env

function closingWith(driver: Driver, cleanUp: () => unknown): Driver {
  return {
    ...driver,
    async close() {
      await driver.close()
      await cleanUp()
    },
  }
}

async function throughFront(cluster?: string): Promise<Driver> {
  const front = await startClickHouseFront()
  return closingWith(await openRemote(front.url, cluster), front.stop)
}

const DRIVERS = {
  async embedded() {
    const folder = mkdtempSync(join(tmpdir(), 'watchpost-'))
    return closingWith(await openEmbedded(folder), () => rmSync(folder, { recursive: true, force: true }))
  },
  remote: () => throughFront(),
  cluster: () => throughFront(TEST_CLUSTER),
  /** A database of its own on a real server. */
  async server(): Promise<Driver> {
    const database = `watchpost_test_${randomUUID().slice(0, 8)}`
    const driver = await openRemote(
      Object.assign(new URL(SERVER_URL!), { pathname: database }).href,
      WATCHPOST_TEST_CLUSTER,
    )
    const where = driver.cluster ? `ON CLUSTER '${driver.cluster}'` : ''
    return { ...driver, close: () => driver.run(`DROP DATABASE ${database} ${where} SYNC`).then(driver.close) }
  },
}

export type DriverKind = keyof typeof DRIVERS

export const DRIVER_KINDS = Object.keys(DRIVERS).filter((kind) => kind !== 'server' || SERVER_URL) as DriverKind[]

/** Real ClickHouse, empty, and removed on closing. A process can hold one at a time. */
export function temporaryDriver(kind = (WATCHPOST_TEST_DRIVER ?? 'embedded') as DriverKind): Promise<Driver> {
  return DRIVERS[kind]()
}
