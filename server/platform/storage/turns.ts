/**
 * Lets collectors take turns, although ClickHouse has neither locks nor conditional writes. It is Lamport's bakery:
 * each writes a claim and then reads the others', so of two who claim at once, at least one sees the other.
 * A collector that loses its turn by being out of touch answers 503, and its change may or may not have been stored.
 */
import { randomUUID } from 'node:crypto'
import { setTimeout as pause } from 'node:timers/promises'
import { SECOND_MS } from '../../../protocol/limits.js'
import { repeat, type Clock } from '../clock.js'
import { StoreError, type ConfirmTurn, type Driver } from './driver.js'
import { toLine } from './lines.js'
import { createLock } from './pool.js'
import type { TableSpec } from './schema.js'

/** No part of the data format, since it holds nothing of lasting worth. */
export const TURNS_TABLE: TableSpec = {
  name: 'turns',
  columns: 'name String, id String, ticket UInt64, step UInt32, written DateTime MATERIALIZED now()',
  engine: 'ReplacingMergeTree',
  engineArguments: 'step',
  orderBy: 'name, id',
  shardBy: 'cityHash64(name)',
  ttl: 'written + INTERVAL 1 HOUR',
}

/** A claim that is watched for this long without being renewed is ended for its owner. No two clocks are compared. */
const SILENCE_MS = 10 * SECOND_MS
const RENEW_MS = SILENCE_MS / 5
/** The time between looks grows from the first to the second, as most turns are over in a moment. */
const POLL_MS = { first: 10, longest: 250 }
/** The highest step, so that no row that arrives late can bring a claim back. */
const ENDED = 2 ** 32 - 1

interface Claim {
  id: string
  /** The place in the queue. It is 0, before all others, while being chosen, and stays so if there is no queue. */
  ticket: number
  /** Rises with each row of the claim. */
  step: number
}

const isBefore = (a: Claim, b: Claim): boolean => a.ticket < b.ticket || (a.ticket === b.ticket && a.id < b.id)

type Tables = Pick<Driver, 'rows' | 'insertLines'>

function openQueue(driver: Tables, clock: Clock, name: string) {
  const collector = randomUUID()
  const oneAtATime = createLock()
  let turns = 0

  const write = (claims: Claim[]): Promise<void> =>
    driver.insertLines(
      TURNS_TABLE.name,
      ['name', 'id', 'ticket', 'step'],
      claims.map(({ id, ticket, step }) => toLine([name, id, ticket, step])),
    )
  const renew = (own: Claim): Promise<void> => write([{ ...own, step: ++own.step }])
  const end = (claims: Claim[]): Promise<void> => write(claims.map((claim) => ({ ...claim, step: ENDED })))

  /** Throws if `own` has been ended. */
  async function claimsBeside(own: Claim): Promise<Claim[]> {
    const open = await driver.rows<Claim>(
      `SELECT id, max(ticket) AS ticket, max(step) AS step FROM ${TURNS_TABLE.name}
       WHERE name = {name:String} GROUP BY id HAVING step < ${ENDED}`,
      { name },
      { urgent: true },
    )
    if (!open.some(({ id }) => id === own.id)) {
      throw new StoreError('This collector was out of touch with the store for so long that another took its turn.')
    }
    return open.filter(({ id }) => id !== own.id)
  }

  async function waitForTurn(own: Claim): Promise<void> {
    await renew(own)
    const queue = await claimsBeside(own)
    if (!queue.length) return
    own.ticket = Math.max(...queue.map(({ ticket }) => ticket)) + 1
    await renew(own)

    const firstSeen = new Map<string, number>()
    function isAbandoned({ id, step }: Claim): boolean {
      const row = `${id} ${step}`
      if (!firstSeen.has(row)) firstSeen.set(row, clock.now())
      // An earlier claim of this collector is one that an outage kept it from ending.
      return id.startsWith(collector) || clock.now() - firstSeen.get(row)! >= SILENCE_MS
    }
    for (let ms = POLL_MS.first; ; ms = Math.min(ms * 1.5, POLL_MS.longest)) {
      const ahead = (await claimsBeside(own)).filter((claim) => isBefore(claim, own))
      if (!ahead.length) return
      const abandoned = ahead.filter(isAbandoned)
      await (abandoned.length ? end(abandoned) : pause(ms))
    }
  }

  return <Result>(task: (confirm: ConfirmTurn) => Promise<Result>): Promise<Result> =>
    oneAtATime(async () => {
      const own = { id: `${collector}/${++turns}`, ticket: 0, step: 0 }
      // Neither a renewal nor an ending that fails is the task's failure: at worst, the others end the claim.
      const stopRenewing = repeat(clock, RENEW_MS, () => renew(own).catch(() => {}))
      try {
        await waitForTurn(own)
        return await task(async () => void (await claimsBeside(own)))
      } finally {
        await Promise.all([stopRenewing(), end([own]).catch(() => {})])
      }
    })
}

/** Each read through `driver` must see every write that returned before it. */
export function takeTurns(driver: Tables, clock: Clock): NonNullable<Driver['inTurn']> {
  const queues = new Map<string, ReturnType<typeof openQueue>>()
  return (name, task) => {
    if (!queues.has(name)) queues.set(name, openQueue(driver, clock, name))
    return queues.get(name)!(task)
  }
}

/** On a store that no other collector can use, it is always this one's turn. */
export function inTurn<Result>(
  driver: Driver,
  name: string,
  task: (confirm: ConfirmTurn) => Promise<Result>,
): Promise<Result> {
  return driver.inTurn ? driver.inTurn(name, task) : task(async () => {})
}
