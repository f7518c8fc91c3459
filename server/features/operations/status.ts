import { DAY_MS } from '../../../protocol/limits.js'
import type { Status, StoreStatus } from '../../../protocol/operations.js'
import type { Services } from '../host.js'
import { PACKAGE } from '../../platform/settings.js'
import { summaryProgress } from '../../query/summaries/upkeep.js'
import { diskUse } from './disk.js'

type Traffic = { project: string; accepted: number; refused: number; lastRecordTime: number }

async function storeStatus({ store, clock, projects, ingest }: Services): Promise<StoreStatus> {
  const all = await projects.list()
  const from = clock.now() - DAY_MS
  const counts = await ingest.counts.read(['', ...all.map(({ id }) => id)], from)
  const traffic = await store.rows<Traffic>(
    `SELECT project,
            sumIf(total, outcome = 'accepted' AND last_time >= {from:Int64}) AS accepted,
            sumIf(total, outcome = 'refused' AND last_time >= {from:Int64}) AS refused,
            maxIf(last_time, outcome = 'accepted') AS lastRecordTime
     FROM ingest_counts GROUP BY project`,
    { from },
  )
  return {
    counts,
    disk: await diskUse(store),
    summaries: await summaryProgress(store),
    projects: all.map(({ id, name }) => {
      const { accepted = 0, refused = 0, lastRecordTime } = traffic.find(({ project }) => project === id) ?? {}
      return { id, name, accepted, refused, lastRecordTime: lastRecordTime || null }
    }),
  }
}

export async function readStatus(services: Services, startedAt: number): Promise<Status> {
  const { failing, waitingRecords } = services.ingest.state()
  const store = await storeStatus(services).catch((error: unknown) => {
    services.log('Reading the status failed', error)
    return null
  })
  return {
    version: PACKAGE.version,
    startedAt,
    memoryBytes: process.memoryUsage.rss(),
    accepting: !failing && store !== null,
    waitingRecords,
    maxDiskBytes: services.settings.maxDiskBytes ?? null,
    store,
  }
}
