/** Keeps the summaries near to the records. Reports are right without it, only slower. */
import { MINUTE_MS, SECOND_MS } from '../../../protocol/limits.js'
import type { SummaryProgress } from '../../../protocol/operations.js'
import type { Clock } from '../../platform/clock.js'
import type { Store } from '../../platform/storage/store.js'
import { buildDay } from './build.js'
import { compareBuilds, dropBuilds, readLedger, windowOf, type Build, type Ledger } from './ledger.js'
import { createTables, dropOtherTables } from './tables.js'

export const UPKEEP_MS = 5 * SECOND_MS
/** A day that has changed is built again when its build is this old, or sooner once it has grown by many records. */
const REFRESH = { ms: 5 * MINUTE_MS, records: 20_000 }
/** After building a day again, the upkeep rests for this many times as long. */
const REST = 19

/** The days without a usable build, the newest first, since most reports are about those. */
function missingDays({ days, usable }: Ledger): number[] {
  return [...days.keys()].filter((day) => !usable.has(day)).sort((a, b) => b - a)
}

/** How overdue a build is: from 1 upwards, it is due. */
function urgency({ days }: Ledger, { day, days: [, own, next], time }: Build, now: number): number {
  const [ownNow, nextNow = next] = [days.get(day)!, days.get(day + 1)]
  if (ownNow.lastBlock === own.lastBlock && nextNow.lastBlock === next.lastBlock) return 0
  const grown = ownNow.rows - own.rows + (now < windowOf(day).to ? nextNow.rows - next.rows : 0)
  return Math.max(grown / REFRESH.records, Math.abs(now - time) / REFRESH.ms)
}

export async function summaryProgress(store: Store): Promise<SummaryProgress | null> {
  if (store.cluster) return null
  const { days, usable } = await readLedger(store)
  return { days: days.size, done: usable.size }
}

export interface Upkeep {
  /** Builds every day that has no build, then those that are due, as far as its share of the time allows. */
  run(): Promise<void>
  /** Makes a run that is under way end after its present day. */
  stop(): void
}

export function createUpkeep(store: Store, clock: Clock): Upkeep {
  let hasTables = false
  let isStopped = false
  let restUntil = -Infinity

  /** A report that was reading one of them finds that out, and asks again. */
  async function dropUnused(ledger: Ledger): Promise<void> {
    const isReplaced = (build: Build): boolean => compareBuilds(ledger.usable.get(build.day) ?? build, build) > 0
    await dropBuilds(store, ledger, isReplaced)
  }

  function nextDay(ledger: Ledger): number | undefined {
    const now = clock.now()
    const due = [...ledger.usable.values()]
      .map((build) => ({ day: build.day, urgency: urgency(ledger, build, now) }))
      .filter((each) => each.urgency >= 1 && now >= restUntil)
      .sort((a, b) => b.urgency - a.urgency)
    return [...missingDays(ledger), ...due.map(({ day }) => day)].find(ledger.originOf)
  }

  async function run(): Promise<void> {
    let ledger = await readLedger(store)
    await dropUnused(ledger)
    // Each day once, so that a run ends however fast records arrive.
    for (let left = ledger.days.size; left > 0 && !isStopped; left--) {
      const day = nextDay(ledger)
      if (day === undefined) return
      if (!hasTables) await dropOtherTables(store).then(() => createTables(store))
      const time = clock.now()
      // After a failure the tables are made sure of again, since another release may have dropped them.
      hasTables = false
      await buildDay(store, { ...ledger.originOf(day)!, time })
      hasTables = true
      restUntil = clock.now() + REST * (clock.now() - time)
      ledger = await readLedger(store)
    }
  }

  return {
    // The numbers that a cluster gives to inserts are not in order, so nothing could say what a build lacks.
    run: async () => (store.cluster ? undefined : run()),
    stop: () => void (isStopped = true),
  }
}
