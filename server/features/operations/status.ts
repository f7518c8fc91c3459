import { mayOpen, type Grant } from '../../../protocol/access.js'
import { DAY_MS, SECOND_MS } from '../../../protocol/limits.js'
import type { Status, StoreStatus } from '../../../protocol/operations.js'
import { within } from '../../platform/clock.js'
import { PACKAGE } from '../../platform/settings.js'
import { asUrgent } from '../../platform/storage/caller.js'
import { shareRuns } from '../../platform/storage/pool.js'
import { summaryProgress } from '../../query/summaries/upkeep.js'
import type { Services } from '../host.js'
import { diskUse } from './disk.js'

export interface Audience {
  /** How long the store is waited for. */
  patienceMs: number
  /** Reading the counts first stores them, which waits for the commits. */
  readsCounts: boolean
}

export const SCREEN: Audience = { patienceMs: 5 * SECOND_MS, readsCounts: true }
/** It gives up after ten seconds, and then has none of the other figures either. */
export const SCRAPER: Audience = { patienceMs: SECOND_MS, readsCounts: false }

type Traffic = { project: string; accepted: number; refused: number; lastRecordTime: number }

async function storeStatus({ store, clock, projects, ingest }: Services, audience: Audience): Promise<StoreStatus> {
  const all = await projects.list()
  const from = clock.now() - DAY_MS
  const counts = audience.readsCounts ? await ingest.counts.read(['', ...all.map(({ id }) => id)], from) : []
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

/** The part of the figures that is about a reader's projects. The tables hold every project's rows, so they are left out. */
async function ownPart(
  { ingest, clock }: Services,
  audience: Audience,
  all: StoreStatus,
  ids: string[],
): Promise<StoreStatus> {
  return {
    ...all,
    counts: audience.readsCounts ? await ingest.counts.read(ids, clock.now() - DAY_MS) : [],
    disk: { ...all.disk, tables: [] },
    projects: all.projects.filter(({ id }) => ids.includes(id)),
  }
}

export type ReadStatus = (reader: Grant) => Promise<Status>

/** Gives a function that reads the status. It waits behind no report, and not long for a hung store. */
export function openStatus(services: Services, isAccepting: () => boolean, audience: Audience): ReadStatus {
  const { clock, ingest, settings, log } = services
  const startedAt = clock.now()
  const orNull = (read: () => Promise<StoreStatus>): Promise<StoreStatus | null> =>
    asUrgent(read).catch((error: unknown) => {
      log('Reading the status failed', error)
      return null
    })
  // Shared, so that callers do not pile up queries on a store that hangs.
  const askForAll = shareRuns(() => orNull(() => storeStatus(services, audience)))

  async function ask({ projects }: Grant): Promise<StoreStatus | null> {
    const all = await askForAll()
    return all && projects ? orNull(() => ownPart(services, audience, all, projects)) : all
  }

  return async (reader) => {
    const store = await within(clock, audience.patienceMs, ask(reader))
    return {
      version: PACKAGE.version,
      startedAt,
      memoryBytes: process.memoryUsage.rss(),
      // A store that is only slow to give its figures may well be taking uploads.
      accepting: isAccepting() && store !== null,
      waitingRecords: ingest.state().waitingRecords,
      maxDiskBytes: settings.maxDiskBytes ?? null,
      capRefusals: ingest.room.refusals().filter(({ project }) => mayOpen(reader, project)),
      store: store ?? null,
    }
  }
}
