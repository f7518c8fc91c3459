import {
  BATCH_MAX_SIZE,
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
} from '../protocol/clients.js'
import { SECOND_MS } from '../protocol/limits.js'
import type { ClientRecord } from '../protocol/records.js'
import type { Platform, Reply, Stop } from './platform.js'
import type { Scope } from './scope.js'
import type { Store } from './store.js'

export interface QueueOptions {
  /** Its key in storage. */
  name: string
  /** How long a record may wait, in ms. */
  period(): number
  /** Urgent records are sent first and dropped last. */
  isUrgent?(record: ClientRecord): boolean
  /** How much JSON may wait in memory. What outlives the tab is always held to `QUEUE_MAX_SIZE`. */
  maxSize?: number
  /** Told when records were dropped, for lack of room or because the collector refused them for good. */
  onDrop?(): void
}

export interface Courier {
  upload(records: ClientRecord[], resent: boolean): Promise<Reply>
  beacon(records: ClientRecord[], resent: boolean): boolean
}

export interface Queue {
  add(record: ClientRecord): void
  /** Resolves when what is queued has been acknowledged, or an attempt has failed. */
  flush(): Promise<void>
  /** For a page that may be about to go: saves everything, and sends what fits in a beacon. */
  exit(): void
  clear(): void
}

/** Whether sending the same request again cannot help. */
export function isRefusal({ status }: Reply): boolean {
  return [400, 403, 404, 413].includes(status)
}

/** Keeps each record, in memory and in storage, until the collector acknowledges it. */
export function startQueue(
  { clock, random }: Platform,
  scope: Scope,
  store: Store,
  courier: Courier,
  { name, period, isUrgent = () => false, maxSize = QUEUE_MAX_SIZE, onDrop }: QueueOptions,
): Queue {
  const load = () => store.get<ClientRecord[]>(name) ?? []
  const beaconed = new WeakSet<ClientRecord>()
  let records = load()
  let saved = [...records]
  let resent = records.length > 0
  let failures = 0
  let dueAt = Infinity
  let cancelFlush: Stop | undefined
  let saveIsDue = false
  let sending: Promise<void> | undefined

  /** As many as fit in `room`, urgent ones first. */
  const fit = (all: ClientRecord[], room: number) =>
    [...all]
      .sort((a, b) => +isUrgent(b) - +isUrgent(a))
      .filter((record) => room > 0 && (room -= JSON.stringify(record).length) >= 0)

  const save = () => {
    saveIsDue = false
    const count = records.length
    records = fit(records, maxSize)
    // Tabs share one key, and so one cap. What another tab left there is kept.
    const ours = new Set(saved.map((record) => record.id))
    const all = fit([...records, ...load().filter((record) => !ours.has(record.id))], QUEUE_MAX_SIZE)
    saved = [...records]
    store.set(name, all, all.length && QUEUE_KEEP_MS)
    if (records.length < count) onDrop?.()
  }

  const saveSoon = () => {
    if (!saveIsDue) scope.after(QUEUE_SAVE_MS, save)
    saveIsDue = true
  }

  const plan = (ms = records.length > FLUSH_ABOVE ? TICK_MS : period()) => {
    if (sending || !records.length || clock.elapsed() + ms >= dueAt) return
    cancelFlush?.()
    dueAt = clock.elapsed() + ms
    cancelFlush = scope.after(ms, flush)
  }

  /** Gives the time to wait if it failed. */
  const drain = async () => {
    for (let left = records.length; left > 0 && records.length && scope.isLive();) {
      const batch = fit(records, BATCH_MAX_SIZE)
      if (!batch.length) batch.push(records[0]!)
      const reply = await courier.upload(batch, resent)
      if (isRefusal(reply)) onDrop?.()
      else if (reply.status !== 200) {
        resent = true
        const backOff = Math.min(RETRY_FIRST_MS * 2 ** failures++, RETRY_MAX_MS) * (1 + random() / 4)
        return Math.max(backOff, Math.min(reply.retryAfter! * SECOND_MS || 0, RETRY_AFTER_MAX_MS))
      }
      failures = 0
      left -= batch.length
      records = records.filter((record) => !batch.includes(record))
      resent &&= records.length > 0
      saveSoon()
    }
  }

  const flush = async () => {
    while (sending) await sending
    cancelFlush?.()
    dueAt = Infinity
    await (sending = drain()
      .catch(() => RETRY_MAX_MS)
      .then((wait) => {
        sending = undefined
        plan(wait)
      }))
  }

  scope.listen('online', flush)
  // A tab that has just opened may have taken our saved records and sent them.
  scope.listen('storage', () => (resent = records.length > 0))
  plan()

  return {
    add(record) {
      if (records.push(record) > QUEUE_MAX_RECORDS) save()
      saveSoon()
      if (!failures) plan()
    },
    flush,
    exit() {
      save()
      // Nothing tells whether a beacon arrived, so its records stay queued, and the collector drops the repeats.
      const waiting = records.filter((record) => !beaconed.has(record))
      for (let room = BEACON_MAX_SIZE, batch; (batch = fit(waiting, room)).length; room /= 2) {
        if (courier.beacon(batch, resent || !!sending)) {
          batch.forEach((record) => beaconed.add(record))
          break
        }
      }
      resent = records.length > 0
    },
    clear() {
      records = []
      store.set(name)
    },
  }
}
