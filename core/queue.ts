import {
  BEACON_MAX_SIZE,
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
import type { Platform, Reply, Stop } from './platform.js'
import type { Lifetime } from './lifetime.js'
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

/** Keeps each record, in memory and in storage, until the collector acknowledges it. */
export function startQueue(
  { random }: Platform,
  lifetime: Lifetime,
  store: Store,
  { name, period, isUrgent, maxSize = QUEUE_MAX_SIZE, onDrop }: QueueOptions,
  upload: (records: ClientRecord[], resent: boolean) => Promise<Reply>,
  beacon: (records: ClientRecord[], resent: boolean) => unknown,
): Queue {
  const load = () => store.get<ClientRecord[]>(name) ?? []
  let records = load()
  /** Whether any of them may have reached the collector already. */
  let resent = records.length > 0
  const beaconed = new WeakSet()
  let savedIds = records.map((record) => record.id)
  /** Attempts since the last success, the one in flight included. */
  let attempts = 0
  let cancelFlush: Stop | undefined
  let saveIsDue: unknown
  let sending: Promise<void> | undefined

  /** As many as fit in `room`, urgent ones first. */
  const fit = (all: ClientRecord[], room: number) =>
    all
      .sort((a, b) => +!isUrgent?.(a) - +!isUrgent?.(b))
      .filter((record) => (room -= JSON.stringify(record).length) > 0)

  const save = () => {
    const count = records.length
    records = fit(records, maxSize)
    // Tabs share one key, and so one cap. What another tab left there is kept.
    const all = fit([...records, ...load().filter((record) => !savedIds.includes(record.id))], QUEUE_MAX_SIZE)
    savedIds = records.map((record) => record.id)
    saveIsDue = false
    store.set(name, all, all.length && QUEUE_KEEP_MS)
    if (records.length < count) onDrop?.()
  }

  const saveSoon = () => (saveIsDue ||= lifetime.after(QUEUE_SAVE_MS, save))

  const plan = (ms = records.length > FLUSH_ABOVE ? TICK_MS : period()) => {
    cancelFlush?.()
    if (records.length) cancelFlush = lifetime.after(ms, flush)
  }

  const attemptUpload = async () => {
    await sending
    if (!records.length) return
    const backOff = Math.min(RETRY_FIRST_MS * 2 ** attempts++, RETRY_MAX_MS) * (1 + random() / 4)
    const batch = fit(records, QUEUE_MAX_SIZE)
    // A record that is larger than a batch goes alone.
    batch[0] ??= records[0]!
    cancelFlush?.()
    const reply = await upload(batch, resent || attempts > 1).catch((): Reply => ({ status: 0 }))
    if (isRefusal(reply)) onDrop?.()
    else if (reply.status !== 200) {
      return plan(Math.max(backOff, Math.min(reply.retryAfter! * SECOND_MS || 0, RETRY_AFTER_MAX_MS)))
    }
    attempts = 0
    records = records.filter((record) => !batch.includes(record))
    resent &&= records.length > 0
    saveSoon()
    plan()
  }

  const flush = (): Promise<void> => (sending = attemptUpload())

  lifetime.listen('online', flush)
  plan()

  return {
    add(record) {
      const count = records.push(record)
      if (count > QUEUE_MAX_RECORDS) save()
      saveSoon()
      if (!attempts && (count === 1 || count === FLUSH_ABOVE + 1)) plan()
    },
    flush,
    exit() {
      save()
      // Nothing tells whether a beacon arrived, so its records stay queued, and the collector drops the repeats.
      const waiting = records.filter((record) => !beaconed.has(record))
      for (let room = BEACON_MAX_SIZE, batch; (batch = fit(waiting, room)).length; room /= 2) {
        if (beacon(batch, resent || attempts > 0)) {
          resent = true
          return batch.forEach((record) => beaconed.add(record))
        }
      }
    },
  }
}
