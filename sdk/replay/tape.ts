import { stringify } from '../../core/json.js'
import type { View } from '../../core/page.js'
import { BUFFER_MAX_SIZE, CHUNK_SIZE, FULL_SNAPSHOT, META, type ReplayEvent } from '../../protocol/replay.js'

export interface Entry {
  type: number
  time: number
  json: string
  view: View
}

/** Events that have not been sent. */
export interface Tape {
  /** Gives the event's size. Its time is raised to that of the one before, if need be. */
  write(event: ReplayEvent, view: View): number
  /** Takes the events up to a time, as chunks that each belong to one page view. */
  cut(until?: number): Entry[][]
  dropAfter(time: number): void
  /** Drops what is not needed to play from `time` on, or does not fit in the buffer. */
  keepFrom(time: number): void
  /** Whether the latest snapshot is from `time` or before, and has changes after it, or all of it is too large. */
  needsSnapshot(time: number): boolean
}

const sizeOf = (entries: Entry[]) => entries.reduce((sum, { json }) => sum + json.length, 0)

export function createTape(): Tape {
  let entries: Entry[] = []
  const starts = () => [...entries.keys()].filter((index) => entries[index]!.type === META)

  return {
    write(event, view) {
      const time = (event.timestamp = Math.max(event.timestamp, entries[entries.length - 1]?.time ?? 0))
      const json = stringify(event)
      entries.push({ type: event.type, time, json, view })
      return json.length
    },
    cut(until = Infinity) {
      // A snapshot shows no click, and is too large to leave for the page's last moment.
      const held = entries.findIndex(({ type, time }) => time > until && type !== META && type !== FULL_SNAPSHOT)
      const chunks: Entry[][] = []
      let chunk: Entry[] = []
      let size = 0
      for (const entry of entries.splice(0, held < 0 ? entries.length : held)) {
        const isSameView = chunk[0]?.view.common.pageKey === entry.view.common.pageKey
        if (!isSameView || (size > CHUNK_SIZE && entry.type !== FULL_SNAPSHOT)) {
          chunks.push((chunk = []))
          size = 0
        }
        chunk.push(entry)
        size += entry.json.length
      }
      return chunks
    },
    dropAfter(time) {
      entries = entries.filter((entry) => entry.time <= time)
    },
    keepFrom(time) {
      let first = 0
      for (const start of starts()) {
        if (entries[start]!.time <= time || sizeOf(entries.slice(first)) > BUFFER_MAX_SIZE) first = start
      }
      entries = entries.slice(first)
    },
    needsSnapshot(time) {
      const latest = entries.slice(starts().pop())
      return latest.length > 2 && (latest[0]!.time <= time || sizeOf(latest.slice(2)) > BUFFER_MAX_SIZE / 2)
    },
  }
}
