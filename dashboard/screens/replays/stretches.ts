import { SECOND_MS } from '../../../protocol/limits.js'
import { FULL_SNAPSHOT, INCREMENTAL, gapReasonOf, type GapReason, type ReplayEvent } from '../../../protocol/replay.js'

/** From one epoch time up to another. */
export interface Stretch {
  from: number
  to: number
}

export type Gap = Stretch & { reason: GapReason }

/** A link to a moment starts this much earlier. Skipping idle time leaves as much on each side of any activity. */
export const LEAD_MS = 3 * SECOND_MS
/** Shorter pauses are not worth a jump, and shorter gaps not worth a mention. */
const IDLE_MIN_MS = 10 * SECOND_MS
const GAP_MIN_MS = 100

/** rrweb's sources from pointer movement to touch movement, which are those that a person causes. */
const isInput = ({ type, data }: ReplayEvent) => {
  const { source = 0 } = data as { source?: number }
  return type === INCREMENTAL && source >= 1 && source <= 6
}

/** A gap lasts until the next snapshot. One at the very end has no length, and is kept if it tells of a fault. */
export function gapsOf(events: ReplayEvent[]): Gap[] {
  const gaps: Gap[] = []
  let open: Gap | undefined
  for (const event of events) {
    const reason = gapReasonOf(event)
    if (reason) open ??= { reason, from: event.timestamp, to: Infinity }
    if (open && event.type === FULL_SNAPSHOT) {
      if (event.timestamp - open.from >= GAP_MIN_MS) gaps.push({ ...open, to: event.timestamp })
      open = undefined
    }
  }
  return open?.reason === 'budget' || open?.reason === 'lost' ? [...gaps, open] : gaps
}

/** Where nobody does anything and none of `moments` falls. */
export function idleOf(events: ReplayEvent[], moments: number[]): Stretch[] {
  const [start, end] = [events[0]!.timestamp, events.at(-1)!.timestamp]
  const active = [start, end, ...events.filter(isInput).map(({ timestamp }) => timestamp), ...moments]
    .filter((time) => time >= start && time <= end)
    .sort((a, b) => a - b)
  return active.flatMap((time, index) => {
    const next = active[index + 1] ?? time
    return next - time >= IDLE_MIN_MS ? [{ from: time + LEAD_MS, to: next - LEAD_MS }] : []
  })
}

export function stretchAt<T extends Stretch>(stretches: T[], time: number): T | undefined {
  return stretches.find(({ from, to }) => time >= from && time < to)
}
