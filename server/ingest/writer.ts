import type { Clock } from '../platform/clock.js'
import type { Log } from '../platform/log.js'
import type { Settings } from '../platform/settings.js'
import { LINE_COLUMNS } from '../records/recordLines.js'
import type { Store } from '../platform/storage/store.js'
import type { RecordRow } from '../records/columns.js'
import { pack, withoutRepeats, type Packed } from './repeats.js'

/** An insert costs as much as about 1,500 rows, whatever its size. A full group does not wait out the spacing. */
const FULL_ROWS = 5000
/** Nor does one of this size once uploads pause, since its senders may be waiting for their replies to send more. */
const WORTHWHILE_ROWS = 400
const PAUSE_MS = 3
/** A look-up for repeats costs as much again. While groups are full, the few uploads that need one share it. */
const LOOK_UP_SPACING_MS = 500
/** A commit that has taken this long means that the store is behind, and new uploads should wait elsewhere. */
const STALL_MS = 10_000

interface Entry extends Packed {
  resolve(freshTypes: string[]): void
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
  /** Resolves, with the type of each row not known to be a repeat, once all are durable. */
  write(rows: RecordRow[], mayRepeat: boolean): Promise<string[]>
  /** Too much is waiting, so that `write` would reject at once. */
  isBehind(): boolean
  state(): WriterState
  /** Forgets that the last commit failed. */
  recovered(): void
  /** Commits what is waiting without delay. */
  drain(): Promise<void>
  /** Resolves once what is waiting now has been committed or refused, however much arrives meanwhile. */
  settle(): Promise<void>
}

export function startWriter(deps: { store: Store; clock: Clock; settings: Settings; log: Log }): Writer {
  const { store, clock, settings, log } = deps
  let queue: Entry[] = []
  let waitingRecords = 0
  let waitingBytes = 0
  let committing: Promise<void> | undefined
  let cancelWait: (() => void) | undefined
  let cancelPause: (() => void) | undefined
  let lastStart = -Infinity
  let lastLookUp = -Infinity
  let failed = false

  const stalled = (): boolean => committing !== undefined && clock.now() - lastStart >= STALL_MS

  const isBehind = (share = 1): boolean => stalled() || waitingBytes >= settings.maxWaitingBytes * share

  async function commit(group: Entry[]): Promise<void> {
    try {
      const fresh = await withoutRepeats(store, group)
      const lines = fresh.map(({ content }) => content).filter(({ length }) => length > 0)
      if (lines.length) await store.insertLines('records', LINE_COLUMNS, lines)
      failed = false
      group.forEach((entry, i) => entry.resolve(fresh[i]!.types))
    } catch (error) {
      failed = true
      log('Records could not be stored', error)
      for (const entry of group) entry.reject(error)
    }
    for (const { ids, content } of group) {
      waitingRecords -= ids.length
      waitingBytes -= content.length
    }
  }

  /** The uploads that a full group leaves for a later one. */
  function toPutOff(): Entry[] {
    const suspects = clock.now() - lastLookUp < LOOK_UP_SPACING_MS ? queue.filter(({ mayRepeat }) => mayRepeat) : []
    return suspects.length < queue.length / 2 ? suspects : []
  }

  function start(later: Entry[] = []): void {
    cancelWait?.()
    cancelPause?.()
    cancelWait = cancelPause = undefined
    const group = later.length ? queue.filter(({ mayRepeat }) => !mayRepeat) : queue
    queue = later
    lastStart = clock.now()
    if (group.some(({ mayRepeat }) => mayRepeat)) lastLookUp = lastStart
    committing = commit(group).then(() => {
      committing = undefined
      schedule()
    })
  }

  function schedule(): void {
    if (committing || !queue.length) return
    const wait = Math.min(settings.commitSpacingMs, lastStart + settings.commitSpacingMs - clock.now())
    if (waitingRecords >= FULL_ROWS) return start(toPutOff())
    if (wait <= 0) return start()
    cancelWait ??= clock.after(wait, () => start())
    if (waitingRecords < WORTHWHILE_ROWS || cancelPause) return
    const before = waitingRecords
    cancelPause = clock.after(PAUSE_MS, () => {
      cancelPause = undefined
      if (waitingRecords === before) start()
      else schedule()
    })
  }

  function enqueue(packed: Packed): Promise<string[]> {
    waitingRecords += packed.ids.length
    waitingBytes += packed.content.length
    return new Promise((resolve, reject) => {
      queue.push({ ...packed, resolve, reject })
      schedule()
    })
  }

  return {
    async write(rows, mayRepeat) {
      if (!rows.length) return []
      // Under pressure, the second half of the room is kept for uploads with something new to say.
      if (isBehind(rows.every((row) => row.occurrences > 1) ? 0.5 : 1)) throw new WriterBehind()
      return enqueue(pack(rows, mayRepeat))
    },
    isBehind,
    state: () => ({ waitingRecords, waitingBytes, failing: failed || stalled() }),
    recovered() {
      failed = false
    },
    async settle() {
      // So that the next group puts nothing off.
      lastLookUp = -Infinity
      await committing
      if (!committing && queue.length) start()
      await committing
    },
    async drain() {
      while (committing || queue.length) {
        if (!committing) start()
        await committing
      }
    },
  }
}
