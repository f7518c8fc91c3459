import { record } from '@rrweb/record'
import { attempt } from '../../core/guard.js'
import { BLOCK_SELECTOR } from '../../core/mask.js'
import { createLifetime } from '../../core/lifetime.js'
import { unshadowed } from '../../core/unshadowed.js'
import {
  CANVAS_PERIOD_MS,
  FULL_SNAPSHOT,
  INCREMENTAL,
  SCREENSHOT_FRAME_CLASS,
  type ReplayEvent,
} from '../../protocol/replay.js'
import type { AgentHost } from '../host.js'
import type { Budget } from './budget.js'
import { watchCanvases } from './canvases.js'
import { startHeldChanges } from './heldChanges.js'
import { MUTATION, hidePrivateLinks, isDocument, maskEvent, type EventData } from './maskEvent.js'
import { isPageTooLarge, weighChanges } from './weigh.js'

/** Stands in for the time of changes in shadow roots and frames, whose start we do not see. */
const MS_PER_ADDED_NODE = 0.01

interface CaptureOptions {
  budget: Budget
  isLeftover(node: Node): boolean
  /** Takes a masked event, and gives its size. */
  write(event: ReplayEvent): number
  /** The caller must stop the capture: a change has been missed, or the next would be too dear. */
  onOverBudget(): void
}

export interface Capture {
  snapshot(): void
  stop(): void
}

/** One unbroken run of rrweb, which begins with a snapshot. It gives nothing if that could not be taken. */
export function startCapture(host: AgentHost, options: CaptureOptions): Capture | undefined {
  if (isPageTooLarge()) return
  const { budget, isLeftover, write, onOverBudget } = options
  const { clock, page } = host
  const lifetime = createLifetime(clock)
  /** When rrweb began the work that its next event comes from. */
  let startedAt: number | undefined
  let changedCanvases = watchCanvases()
  let hasSnapshot = false

  const alsoMasked = (node: Node) => (isDocument(node) ? page.isPrivate(unshadowed(node).URL) : isLeftover(node))

  /** Writes the changes that we find ourselves, and charges the time of the search. */
  const emitFound = (find: () => EventData[]) => {
    startedAt = clock.elapsed()
    for (const data of find()) emit({ type: INCREMENTAL, timestamp: 0, data }, true)
    if (startedAt !== undefined) budget.spend(clock.elapsed() - startedAt, 0)
    startedAt = undefined
  }
  const followHeldState = startHeldChanges(lifetime, clock, emitFound)

  const emit = (event: ReplayEvent<EventData>, isOurs = false) => {
    // Asking for the view tells the recorder of a change of address whose event has not come yet.
    page.view()
    if (!lifetime.isLive() || !hidePrivateLinks(event, page)) return
    const { type, data } = event
    const isMutation = type === INCREMENTAL && data.source === MUTATION
    const isTimed = isMutation || type === FULL_SNAPSHOT
    const from = (isTimed ? startedAt : undefined) ?? clock.elapsed() - (data.adds?.length ?? 0) * MS_PER_ADDED_NODE
    if (isTimed) startedAt = undefined
    maskEvent(event, alsoMasked)
    if (!isOurs) followHeldState(event)
    const size = write(event)
    if (type === FULL_SNAPSHOT) {
      hasSnapshot = true
      changedCanvases = watchCanvases()
      budget.noteSnapshot(clock.elapsed() - from, size)
    } else if (!budget.spend(clock.elapsed() - from, size) && type === INCREMENTAL) onOverBudget()
  }

  // Observers are called in the order of their making, so this one can stop rrweb's before it is told.
  lifetime.onStop(
    weighChanges((isTooMuch) => {
      startedAt = clock.elapsed()
      if (isTooMuch) onOverBudget()
      // rrweb may find nothing to report.
      void Promise.resolve().then(() => (startedAt = undefined))
    }),
  )

  startedAt = clock.elapsed()
  const stopRrweb = record({
    emit: (event) => attempt(() => emit(event as ReplayEvent<EventData>)),
    blockSelector: `${BLOCK_SELECTOR},.${SCREENSHOT_FRAME_CLASS}`,
    slimDOMOptions: 'all',
    errorHandler: () => true,
  })
  if (stopRrweb) lifetime.onStop(stopRrweb)
  if (!hasSnapshot) return void lifetime.stop()

  lifetime.every(CANVAS_PERIOD_MS, () => emitFound(changedCanvases))

  return {
    stop: lifetime.stop,
    snapshot() {
      if (isPageTooLarge()) return onOverBudget()
      startedAt = clock.elapsed()
      record.takeFullSnapshot()
    },
  }
}
