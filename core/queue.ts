import {
  BEACON_ALLOWANCE_BYTES,
  FLUSH_ABOVE,
  QUEUE_KEEP_MS,
  QUEUE_MAX_RECORDS,
  QUEUE_MAX_SIZE,
  QUEUE_SAVE_MS,
  RETRY_AFTER_MAX_MS,
  RETRY_FIRST_MS,
  RETRY_MAX_MS,
  TICK_MS,
  type StoredName,
} from '../protocol/clients.js'
import { SECOND_MS } from '../protocol/limits.js'
import type { ClientRecord } from '../protocol/records.js'
import { explain } from './guard.js'
import { stringify } from './json.js'
import type { Lifetime } from './lifetime.js'
import { joined } from './lists.js'
import type { Platform, Reply, Stop } from './platform.js'
import type { Store } from './store.js'

export interface QueueOptions {
  /** Its key in storage. */
  name: StoredName
  /** How long a record may wait, in ms. */
  period(): number
  /** Urgent records are sent first and dropped last. */
  isUrgent?(record: ClientRecord): boolean
  /** How much JSON may wait in memory. What outlives the tab is always held to `QUEUE_MAX_SIZE`. */
  maxSize?: number
  /** Told when records were dropped, for lack of room or because the collector refused them for good. */
  onDrop?(): void
}

/** The two ways to the collector. `resent` warns it that it may have some of the records already. */
export interface Carrier {
  upload(records: ClientRecord[], resent: boolean): Promise<Reply>
  /** Whether the beacon went. */
  beacon(records: ClientRecord[], resent: boolean): boolean
}

export interface Queue {
  add(record: ClientRecord): void
  /** Makes one attempt, with up to `QUEUE_MAX_SIZE` of records, and resolves when it is over. */
  flush(): Promise<void>
  /** For a page that may be about to go: saves everything, and sends what fits in a beacon. */
  exit(): void
}

/** Whether sending the same request again cannot help. */
export function isRefusal({ status }: Reply): boolean {
  return [400, 403, 404, 413].includes(status)
}

/** The records that fit in `room`, in their order. One that is too large does not keep out those after it. */
function thoseThatFit(records: ClientRecord[], room: number): ClientRecord[] {
  return records.filter((record) => {
    const size = stringify(record).length
    if (size > room) return false
    room -= size
    return true
  })
}

/**
 * Keeps each record, in memory and in storage, until the collector acknowledges it, refuses it for good, or there is no
 * room. Only one upload is in flight at a time. A record may be sent twice, and the collector counts it once.
 */
export function startQueue(
  { random }: Platform,
  lifetime: Lifetime,
  store: Store,
  { name, period, isUrgent, maxSize = QUEUE_MAX_SIZE, onDrop }: QueueOptions,
  carrier: Carrier,
): Queue {
  const readSaved = () => joined(store.get<ClientRecord[]>(name)).filter((record) => record?.id)
  let waiting = readSaved()
  /** Tabs share one key. These are the saved records that this tab answers for, and the rest are other tabs'. */
  let savedIds = waiting.map(({ id }) => id)
  /** Whether the collector may have some of the waiting records already. */
  let mayRepeat = waiting.length > 0
  const beaconed = new WeakSet<ClientRecord>()
  /** From the start of an upload until one succeeds, the timer is not for new records to set. */
  let attemptsSinceSuccess = 0
  let lastUpload: Promise<void> | undefined
  let cancelUpload: Stop | undefined
  let isSavePlanned = false

  const urgentFirst = (records: ClientRecord[]) => [
    ...records.filter((record) => isUrgent?.(record)),
    ...records.filter((record) => !isUrgent?.(record)),
  ]

  const noteDropped = (count: number) => {
    explain(`${count} records were dropped.`)
    onDrop?.()
  }

  const save = () => {
    const countBefore = waiting.length
    waiting = thoseThatFit(urgentFirst(waiting), maxSize)
    const ofOtherTabs = readSaved().filter(({ id }) => !savedIds.includes(id))
    const all = thoseThatFit(urgentFirst([...waiting, ...ofOtherTabs]), QUEUE_MAX_SIZE)
    store.set(name, all, all.length ? QUEUE_KEEP_MS : 0)
    savedIds = waiting.map(({ id }) => id)
    isSavePlanned = false
    if (waiting.length < countBefore) noteDropped(countBefore - waiting.length)
  }

  const planSave = () => {
    if (!isSavePlanned) lifetime.after(QUEUE_SAVE_MS, save)
    isSavePlanned = true
  }

  const planUpload = (waitMs = waiting.length > FLUSH_ABOVE ? TICK_MS : period()) => {
    cancelUpload?.()
    if (waiting.length) cancelUpload = lifetime.after(waitMs, flush)
  }

  /** The wait doubles with each failure, and is spread so that visitors do not all come back at once. */
  const retryWait = ({ retryAfter }: Reply) => {
    const backOff = Math.min(RETRY_FIRST_MS * 2 ** (attemptsSinceSuccess - 1), RETRY_MAX_MS) * (1 + random() / 4)
    return Math.max(backOff, Math.min((retryAfter || 0) * SECOND_MS, RETRY_AFTER_MAX_MS))
  }

  const uploadBatch = async () => {
    await lastUpload
    const ordered = urgentFirst(waiting)
    if (!ordered[0]) return
    const fitting = thoseThatFit(ordered, QUEUE_MAX_SIZE)
    // A record that is larger than a batch goes alone.
    const batch = fitting[0] === ordered[0] ? fitting : [ordered[0]]

    cancelUpload?.()
    attemptsSinceSuccess++
    const reply = await carrier.upload(batch, mayRepeat || attemptsSinceSuccess > 1).catch((fault): Reply => {
      explain(fault)
      return { status: 0 }
    })
    if (isRefusal(reply)) noteDropped(batch.length)
    else if (reply.status !== 200) return planUpload(retryWait(reply))

    attemptsSinceSuccess = 0
    waiting = waiting.filter((record) => !batch.includes(record))
    if (!waiting.length) mayRepeat = false
    planSave()
    planUpload()
  }

  const flush = (): Promise<void> => (lastUpload = uploadBatch())

  /** Nothing tells whether a beacon arrived, so its records stay queued. */
  const sendLargestBeacon = () => {
    let batch = urgentFirst(waiting).filter((record) => !beaconed.has(record))
    // A batch's size in bytes is known only once it is encoded, and the page may have used up the browser's allowance.
    for (let room = BEACON_ALLOWANCE_BYTES; (batch = thoseThatFit(batch, room)).length; room *= 0.7) {
      if (!carrier.beacon(batch, mayRepeat || attemptsSinceSuccess > 0)) continue
      mayRepeat = true
      return batch.forEach((record) => beaconed.add(record))
    }
  }

  lifetime.listen('online', flush)
  planUpload()

  return {
    add(record) {
      const count = waiting.push(record)
      if (count > QUEUE_MAX_RECORDS) save()
      planSave()
      if (!attemptsSinceSuccess && (count === 1 || count === FLUSH_ABOVE + 1)) planUpload()
    },
    flush,
    exit() {
      save()
      sendLargestBeacon()
    },
  }
}
