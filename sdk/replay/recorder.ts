import { onNavigate } from '../../core/navigation.js'
import { patch } from '../../core/patch.js'
import type { Stop } from '../../core/platform.js'
import { linkOf } from '../../core/pointer.js'
import { unshadowed } from '../../core/unshadowed.js'
import { RECORDING_FLUSH_TICKS } from '../../protocol/agent.js'
import { CLICK_HOLD_MS, TICK_MS } from '../../protocol/clients.js'
import { isFailure } from '../../protocol/failure.js'
import {
  AFTER_PRIVATE_MS,
  BACK_OFF_FIRST_MS,
  BUFFER_MS,
  CUSTOM,
  IDLE_PAUSE_MS,
  MARK_TAG,
  SNAPSHOT_ANYWAY_MS,
  gapEvent,
  type GapReason,
  type ReplayEvent,
} from '../../protocol/replay.js'
import type { AgentHost } from '../host.js'
import { createBudget } from './budget.js'
import { startCapture, type Capture } from './capture.js'
import { createLeftovers } from './leftovers.js'
import { leadsToPrivate } from './maskEvent.js'
import { createNotice } from './notice.js'
import { startSchedule, type Plan } from './schedule.js'
import { startSender, type RecorderTools } from './sender.js'
import { createTape } from './tape.js'
import { weighChanges } from './weigh.js'

const FLUSH_MS = RECORDING_FLUSH_TICKS * TICK_MS
const INPUT_EVENTS = 'pointerdown pointermove keydown input'

/** Starts and stops rrweb as the schedule, the visitor, the route and the budget allow, and sends what it gives. */
export function startRecorder(host: AgentHost, tools: RecorderTools): void {
  const { clock, page } = host
  const tape = createTape()
  const budget = createBudget(clock)
  const leftovers = createLeftovers()
  const showNotice = createNotice(host)
  const sender = startSender(host, tools, () => backOff('lost'))
  const schedule = startSchedule(host, update)
  let capture: Capture | undefined
  let mode: Plan['mode']
  /** The latest view that was not private. */
  let view = page.view()
  let { sessionId } = view.common
  let wasPrivate = false
  /** The page is being left for one that is neither private nor sealed. */
  let isGoingOn = false
  let hasLeft = false
  let inputAt = clock.now()
  /** When the present run of input began. */
  let busySince = inputAt
  let resumeAt = 0
  let flushAt = 0
  let markedAt = 0
  let cancelUpdate: Stop | undefined

  const write = (event: ReplayEvent) => tape.write({ ...event, timestamp: clock.now() }, view)
  const send = (until?: number) => mode === 'send' && tape.cut(until).forEach(sender.send)
  /** Where there are private routes, events wait to see whether the visitor is on the way to one. */
  const holdMs = () => ([...page.members].some((routes) => routes().length) ? CLICK_HOLD_MS : 0)

  /**
   * How far a tab that may be closing is sent. The visitor's last moves towards a sealed route never are, so nor are
   * anyone's: that would tell the two apart. A page that goes there unasked may already have drawn it.
   */
  function endingOf(event?: Event): number {
    const held = clock.now() - CLICK_HOLD_MS
    if (!page.sealedRoutes?.length || isGoingOn) return Infinity
    if (inputAt > held) return Math.max(held, busySince - TICK_MS)
    const isSealing = event && !event.isTrusted && !unshadowed(document).hidden
    return isSealing ? held : Infinity
  }

  function pause(reason: GapReason, time = clock.now()): void {
    if (!capture) return
    capture.stop()
    capture = undefined
    tape.write(gapEvent(reason, time), view)
  }

  function backOff(reason: GapReason): void {
    if (!capture) return
    pause(reason)
    standBack()
  }

  /** A snapshot taken amid redraws would be out of date at once, so the end of a short wait must be quiet. */
  function standBack(): void {
    const wait = budget.backOff()
    resumeAt = clock.now() + wait
    updateSoon()
    if (wait >= SNAPSHOT_ANYWAY_MS) return
    host.after(wait - BACK_OFF_FIRST_MS, () => {
      const stopWatching = host.onStop(
        weighChanges((isTooMuch) => {
          if (!isTooMuch) return
          stopWatching()
          if (!capture) standBack()
        }),
      )
      host.after(BACK_OFF_FIRST_MS, stopWatching)
    })
  }

  function retreat(): void {
    const time = clock.now() - CLICK_HOLD_MS
    if (capture) tape.dropAfter(time)
    pause('away', time)
    resumeAt = Math.max(resumeAt, clock.now() + AFTER_PRIVATE_MS)
    updateSoon()
  }

  /** Ends the present stretch: what was to be sent goes, and a buffer is thrown away. */
  function close(reason: GapReason): void {
    pause(reason)
    send()
    tape.dropAfter(-1)
  }

  function resume(): void {
    capture = startCapture(host, { budget, isLeftover: leftovers.has, write, onOverBudget: () => backOff('budget') })
    if (!capture) resumeAt = clock.now() + budget.backOff()
  }

  /** A snapshot is kept out of the page's own handlers. */
  function updateSoon(ms = 0): void {
    cancelUpdate?.()
    cancelUpdate = host.after(ms, update)
  }

  function update(): void {
    const now = clock.now()
    const plan = schedule.plan()
    const keepsTape = plan.mode === mode || (plan.mode === 'send' && plan.hasFailed)
    if (!keepsTape) close(plan.mode ? 'no-failure' : 'away')
    mode = plan.mode

    const isAllowed = !!mode && !hasLeft && host.isCollecting()
    if (!isAllowed || now - inputAt >= IDLE_PAUSE_MS) pause('away')
    else if (!capture && now >= resumeAt && unshadowed(document).readyState !== 'loading') resume()

    if (now >= flushAt || !capture) {
      flushAt = now + FLUSH_MS
      send(capture && now - holdMs())
      if (mode === 'buffer' && tape.needsSnapshot(now - BUFFER_MS)) capture?.snapshot()
      if (mode === 'buffer' && capture) tape.keepFrom(now - BUFFER_MS)
    }
    host.setRecording(mode === 'send' && !!capture)
    showNotice(isAllowed && plan.isRequested)

    const times = [...plan.changesAt, resumeAt, ...(capture ? [flushAt, inputAt + IDLE_PAUSE_MS] : [])]
    const next = Math.min(...times.filter((time) => time > now))
    if (next < Infinity) updateSoon(Math.max(next - clock.now(), 0))
  }

  function noteInput(): void {
    const wasIdle = clock.now() - inputAt >= IDLE_PAUSE_MS
    if (clock.now() - inputAt >= CLICK_HOLD_MS) busySince = clock.now()
    inputAt = clock.now()
    if (wasIdle) updateSoon()
  }

  /** A new session, as when another user takes over, begins a replay of its own. */
  function followSession(): void {
    const next = page.view().common.sessionId
    if (next === sessionId) return
    sessionId = next
    close('away')
    mode = undefined
    schedule.restart()
    updateSoon()
  }

  schedule.restart(sender.takeOver())
  if (host.hasFailed()) schedule.noteFailure()
  // A view's referrer is left out when it was private.
  if (view.loadType === 'route' && !view.referrer) wasPrivate = true

  host.onView((next) => {
    if (page.isPrivate(next.href)) {
      wasPrivate = true
      return retreat()
    }
    if (wasPrivate) {
      leftovers.note()
      retreat()
    }
    wasPrivate = false
    followSession()
    view = next
    noteInput()
    updateSoon()
  })
  patch(host, page, 'setUser', () => followSession)
  host.listen('click auxclick', (event) => {
    // A sealed route that opens in another tab must leave no gap in this one.
    if (leadsToPrivate(event.composedPath()[0] as Node, page) && !page.isSealed?.(linkOf(event))) retreat()
  })
  onNavigate(host, ({ destination }) => {
    if (page.isPrivate(destination.url)) retreat()
    else isGoingOn = !destination.sameDocument
  })

  host.listen(INPUT_EVENTS, noteInput)
  // A listener for these that is not passive would hold up scrolling.
  for (const type of ['wheel', 'touchmove']) {
    addEventListener(type, noteInput, { capture: true, passive: true })
    host.onStop(() => removeEventListener(type, noteInput, true))
  }

  host.onRecord((record) => {
    const needsMark = isFailure(record) || (record.type === 'CONSOLE_LOG' && clock.now() - markedAt >= FLUSH_MS)
    if (capture && needsMark) {
      markedAt = clock.now()
      write({ type: CUSTOM, timestamp: 0, data: { tag: MARK_TAG, payload: {} } })
    }
    if (!isFailure(record)) return
    schedule.noteFailure()
    if (mode === 'buffer') {
      // At once, since the visitor's next move may be to leave.
      mode = 'send'
      flushAt = 0
      updateSoon()
    }
  })
  host.onChange(() => {
    // Settings that have only just arrived may make this very page private.
    if (page.isPrivate()) wasPrivate = true
    update()
  })
  host.listen('DOMContentLoaded', () => updateSoon())

  host.onExit((event) => {
    const wasRecording = mode === 'send'
    hasLeft ||= event?.type === 'pagehide'
    const until = endingOf(event)
    if (hasLeft && capture) tape.dropAfter(until)
    if (hasLeft) pause('away')
    send(capture && until)
    sender.hurry()
    if (event?.type === 'pagehide') sender.handOver({ wasRecording, sendUntil: schedule.sendUntil() })
  })
  host.listen<PageTransitionEvent>('pageshow', ({ persisted }) => {
    if (!persisted) return
    hasLeft = isGoingOn = false
    schedule.restart(sender.takeOver())
    updateSoon()
  })
  host.onStop(() => capture?.stop())
}
