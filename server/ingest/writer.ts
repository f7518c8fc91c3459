import type { Clock } from '../clock.js'
import type { Log } from '../log.js'
import type { Settings } from '../settings.js'
import { toLine } from '../storage/lines.js'
import { RECORD_COLUMNS, type RecordRow } from '../storage/recordRow.js'
import type { Store } from '../storage/store.js'
import { findStored, identityOf } from './repeats.js'

/** A group this large is worth an insert of its own, without waiting out the spacing. */
const WORTHWHILE_ROWS = 400
/** A commit that has taken this long means that the store is behind, and new uploads should wait elsewhere. */
const STALL_MS = 10_000

interface Entry {
  rows: RecordRow[]
  lines: string[]
  bytes: number
  mayRepeat: boolean
  resolve(fresh: RecordRow[]): void
  reject(error: unknown): void
}

export class WriterBehind extends Error {}

export interface WriterState {
  waitingRecords: number
  waitingBytes: number
  /** The last commit failed, or this one has stalled. */
  failing: boolean
}

/** Gathers uploads into one synced insert at a time. */
export interface Writer {
  /** Resolves, with the rows not known to be repeats, once all are durable. Rejects at once when too much is waiting. */
  write(rows: RecordRow[], mayRepeat: boolean): Promise<RecordRow[]>
  state(): WriterState
  /** Forgets that the last commit failed. */
  recovered(): void
  /** Commits what is waiting without delay. */
  drain(): Promise<void>
}

export function startWriter(deps: { store: Store; clock: Clock; settings: Settings; log: Log }): Writer {
  const { store, clock, settings, log } = deps
  let queue: Entry[] = []
  let waitingRecords = 0
  let waitingBytes = 0
  let committing: Promise<void> | undefined
  let cancelWait: (() => void) | undefined
  let lastStart = -Infinity
  let failed = false

  const stalled = (): boolean => committing !== undefined && clock.now() - lastStart >= STALL_MS

  async function insert(group: Entry[]): Promise<RecordRow[][]> {
    const suspects = group.filter((entry) => entry.mayRepeat).flatMap((entry) => entry.rows)
    const seen = await findStored(store, suspects)
    const lines: string[] = []
    const fresh = group.map((entry) =>
      entry.rows.filter((row, i) => {
        const before = seen.size
        return seen.add(identityOf(row)).size > before && lines.push(entry.lines[i]!)
      }),
    )
    if (lines.length) await store.insertLines('records', RECORD_COLUMNS, lines)
    return fresh
  }

  async function commit(group: Entry[]): Promise<void> {
    try {
      const fresh = await insert(group)
      failed = false
      group.forEach((entry, i) => entry.resolve(fresh[i]!))
    } catch (error) {
      failed = true
      log('Records could not be stored', error)
      for (const entry of group) entry.reject(error)
    }
    for (const { rows, bytes } of group) {
      waitingRecords -= rows.length
      waitingBytes -= bytes
    }
  }

  function start(): void {
    cancelWait?.()
    cancelWait = undefined
    const group = queue
    queue = []
    lastStart = clock.now()
    committing = commit(group).then(() => {
      committing = undefined
      schedule()
    })
  }

  function schedule(): void {
    if (committing || !queue.length) return
    const wait = Math.min(settings.commitSpacingMs, lastStart + settings.commitSpacingMs - clock.now())
    if (wait <= 0 || waitingRecords >= WORTHWHILE_ROWS) start()
    else cancelWait ??= clock.after(wait, start)
  }

  return {
    async write(rows, mayRepeat) {
      // Under pressure, the second half of the room is kept for uploads with something new to say.
      const onlyRepeats = rows.every((row) => row.occurrences > 1)
      const room = settings.maxWaitingBytes / (onlyRepeats ? 2 : 1)
      if (stalled() || waitingBytes >= room) throw new WriterBehind()
      const lines = rows.map((row) => toLine(RECORD_COLUMNS.map((column) => row[column])))
      const bytes = lines.reduce((sum, line) => sum + line.length, 0)
      waitingRecords += rows.length
      waitingBytes += bytes
      return new Promise((resolve, reject) => {
        queue.push({ rows, lines, bytes, mayRepeat, resolve, reject })
        schedule()
      })
    },
    state: () => ({ waitingRecords, waitingBytes, failing: failed || stalled() }),
    recovered() {
      failed = false
    },
    async drain() {
      while (committing || queue.length) {
        if (!committing) start()
        await committing
      }
    },
  }
}
