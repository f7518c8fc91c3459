import type { AgentHost, Span } from '../host.js'
import { interactionCause } from './causes.js'
import { observe } from './observe.js'
import { holdInteractions } from './presses.js'
import type { Note, Reading } from './readings.js'
import { spanAt } from './spans.js'

/** These figures are part of INP's definition. */
const INTERACTIONS_PER_OUTLIER = 50
const SLOWEST_KEPT = 10
/** Browsers round an event's duration to this. */
const ROUNDING_MS = 8
const FRAMES_KEPT = 50

/** It has no `cause`, and does not count, while it is held. */
type Interaction = Reading & { id: number }

interface Tally {
  count: number
  slowest: Interaction[]
}

const endOf = ({ startTime, duration }: PerformanceEntry) => startTime + duration

/** The handlers of all events that were shown in the same frame count as processing. */
function phasesOf(entry: PerformanceEventTiming, events: PerformanceEventTiming[]): Reading['phases'] {
  const frame = events.filter((event) => Math.abs(endOf(event) - endOf(entry)) <= ROUNDING_MS)
  const within = (time: number) => Math.min(Math.max(time, entry.startTime), endOf(entry))
  const start = within(Math.min(...frame.map((event) => event.processingStart)))
  const end = within(Math.max(...frame.map((event) => event.processingEnd)))
  return {
    inputDelay: start - entry.startTime,
    processingDuration: end - start,
    presentationDelay: endOf(entry) - end,
  }
}

function longestScript(entry: PerformanceEntry, frames: PerformanceLongAnimationFrameTiming[]) {
  const overlap = (script: PerformanceEntry) =>
    Math.min(endOf(script), endOf(entry)) - Math.max(script.startTime, entry.startTime)
  const scripts = ([] as PerformanceScriptTiming[]).concat(...frames.map((frame) => frame.scripts))
  return scripts.filter((script) => overlap(script) > 0).sort((a, b) => overlap(b) - overlap(a))[0]
}

/** Each view's INP: its slowest interaction, leaving out one for every fifty. */
export function measureInteractions(host: AgentHost, note: Note): void {
  const tallies = new WeakMap<Span, Tally>()
  let frames: PerformanceLongAnimationFrameTiming[] = []
  let opening: PerformanceEventTiming | undefined

  const noteInp = (span: Span, { count, slowest }: Tally) => {
    const outliers = Math.floor(count / INTERACTIONS_PER_OUTLIER)
    const reading = slowest
      .filter(({ cause }) => cause)
      .slice(0, outliers + 1)
      .pop()
    if (reading) note(span, 'INP', reading)
  }

  observe<PerformanceLongAnimationFrameTiming>(host, ['long-animation-frame'], (entries) => {
    frames = [...frames, ...entries].slice(-FRAMES_KEPT)
  })

  observe<PerformanceEventTiming>(host, ['first-input', 'event'], (events) => {
    for (const entry of events.filter((event) => event.interactionId)) {
      const { interactionId: id, duration: value } = entry
      const isNew = id !== opening?.interactionId
      if (isNew) opening = entry
      // A key that is let go on the next route belongs where it was pressed.
      const span = spanAt(host, opening!.startTime)
      if (!span) continue
      const tally = tallies.get(span) || { count: 0, slowest: [] }
      tallies.set(span, tally)
      if (isNew && ++tally.count % INTERACTIONS_PER_OUTLIER === 0) noteInp(span, tally)
      const rival = tally.slowest.find((known) => known.id === id) || tally.slowest[SLOWEST_KEPT - 1]
      if (rival && rival.value >= value) continue
      const reading: Interaction = { id, value, at: entry.startTime, phases: phasesOf(entry, events) }
      tally.slowest = [...tally.slowest.filter((known) => known !== rival), reading].sort((a, b) => b.value - a.value)
      hold(entry, (target) => {
        reading.cause = interactionCause(host, target, longestScript(entry, frames))
        noteInp(span, tally)
      })
    }
  })

  // Last, so that at an exit it lets go of what the observers have just handed over.
  const hold = holdInteractions(host)
}
