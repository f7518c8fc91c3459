import { createHash } from 'node:crypto'
import { CLOCK_AHEAD_MAX_MS, RECORD_MAX_AGE_MS, SECOND_MS } from '../../../protocol/limits.js'
import { isObject } from '../../platform/http/json.js'
import type { Raw } from './layers.js'
import type { Stamped } from './visits.js'

export interface TranslatedBatch {
  records: Stamped[]
  /** Entries that were not records, or could not be read. */
  unreadable: number
  /** The times were corrected, so another copy of this upload would get different ones. */
  shifted: boolean
}

const isTime = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) < 2 ** 52

/** They report a failed image twice. */
function isEcho(record: Raw, before: Raw | undefined): boolean {
  const same = record.type === 'RESOURCE_LOAD' && before?.type === record.type && before.sourceUrl === record.sourceUrl
  return same && Math.abs(Number(record.happenTime) - Number(before.happenTime)) < SECOND_MS
}

/**
 * Their uploads carry no send stamp, so a device's clock is believed unless none of a batch's times is possible.
 * Then the newest is taken for now.
 */
function readClock(times: number[], now: number): { newest: number; shift: number } {
  const possible = times.filter((time) => time <= now + CLOCK_AHEAD_MAX_MS && time >= now - RECORD_MAX_AGE_MS)
  if (possible.length || !times.length) return { newest: possible.length ? Math.max(...possible) : now, shift: 0 }
  const newest = Math.round(Math.max(...times))
  return { newest, shift: now - newest }
}

/** Translates an upload's entries, each alone, and gives the records ids and times. */
export function translateBatch(entries: unknown[], translate: (raw: Raw) => Raw[], now: number): TranslatedBatch {
  const found: Raw[] = []
  let unreadable = 0
  for (const entry of entries) {
    try {
      if (!isObject(entry)) throw new TypeError('not a record')
      for (const record of translate(entry)) if (!isEcho(record, found.at(-1))) found.push(record)
    } catch {
      unreadable++
    }
  }
  const times = found.map(({ happenTime }) => happenTime).filter(isTime)
  const { newest, shift } = readClock(times, now)

  const records = found.map((record, index): Stamped => {
    const time = Math.round(isTime(record.happenTime) ? record.happenTime : newest)
    const digest = createHash('sha256')
      .update(JSON.stringify([record, time]))
      .digest('hex')
    // The position keeps apart, and in order, records that are alike and of the same millisecond.
    return { ...record, id: `${String(index).padStart(4, '0')}-${digest.slice(0, 20)}`, happenTime: time + shift }
  })
  return { records, unreadable, shifted: shift !== 0 }
}
