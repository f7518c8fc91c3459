import { SECOND_MS } from '../../../protocol/limits.js'
import { redact } from '../../../protocol/redact.js'
import { FULL_SNAPSHOT, META, gapEvent, gapReasonOf, type ReplayEvent } from '../../../protocol/replay.js'

export interface Chunk {
  /** Absent where the client does not number its chunks. */
  seq?: number
  /** The first event's time, corrected for a wrong device clock. */
  time: number
  /** Empty when the chunk was damaged. */
  events: ReplayEvent[]
}

/** The correction varies with each upload's time in transit. Only a larger change is a clock that was set. */
const CLOCK_JITTER_MS = 5 * SECOND_MS

const rank = ({ events: [first] }: Chunk): number => (first?.type === META ? 0 : first?.type === FULL_SNAPSHOT ? 1 : 2)

function inOrder(chunks: Chunk[]): Chunk[] {
  if (chunks.every(({ seq }) => seq !== undefined)) return chunks.toSorted((a, b) => a.seq! - b.seq!)
  const stamp = ({ events, time }: Chunk): number => events[0]?.timestamp ?? time
  return chunks.toSorted((a, b) => stamp(a) - stamp(b) || rank(a) - rank(b))
}

/**
 * Joins chunks into events that can be played. Changes that follow a missing chunk would be applied to
 * the wrong nodes, so they are left out up to the next snapshot, and the gap is marked.
 */
export function assemble(chunks: Chunk[]): ReplayEvent[] {
  const result: ReplayEvent[] = []
  let previous: number | undefined
  let shift: number | undefined
  let meta: ReplayEvent | undefined
  let inStep = false

  function add(event: ReplayEvent): void {
    result.push({ ...event, timestamp: Math.max(event.timestamp, result.at(-1)?.timestamp ?? 0) })
    if (gapReasonOf(event)) inStep = false
  }

  for (const { seq, time, events } of inOrder(chunks)) {
    if (seq !== undefined && seq === previous) continue
    if (!events[0] || (seq !== undefined && previous !== undefined && seq > previous + 1)) {
      if (inStep) add(gapEvent('lost', 0))
      meta = undefined
    }
    previous = seq
    if (!events[0]) continue
    const correction = time - events[0].timestamp
    if (shift === undefined || Math.abs(correction - shift) > CLOCK_JITTER_MS) shift = correction

    for (const given of events) {
      const event = { ...given, timestamp: given.timestamp + shift }
      if (event.type === META) {
        const data = event.data as { href?: unknown }
        meta = { ...event, data: { ...data, href: redact(String(data.href ?? '')) } }
      } else if (event.type === FULL_SNAPSHOT) {
        // A player that is told to go between the two would show the previous page.
        if (meta) add({ ...meta, timestamp: event.timestamp })
        meta = undefined
        inStep = true
        add(event)
      } else if (inStep) add(event)
    }
  }
  return result
}
