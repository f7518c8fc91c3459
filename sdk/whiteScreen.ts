import { ofDocument } from '../core/dom.js'
import type { View } from '../core/page.js'
import type { Stop } from '../core/platform.js'
import { WHITE_SCREEN_CHECK_MS, WHITE_SCREEN_PICTURE, WHITE_SCREEN_STREAK } from '../protocol/agent.js'
import type { ClientRecord, RecordFields } from '../protocol/records.js'
import { isPlainlyDrawn } from './drawn.js'
import type { AgentHost, BlankBundle, Fault } from './host.js'

type Blank = RecordFields['WHITE_SCREEN']

function faultOf(record: ClientRecord): Fault | undefined {
  if (record.type === 'JS_ERROR') return record.infoType === 'console_error' ? undefined : 'other'
  if (record.type !== 'RESOURCE_LOAD' || record.elementType !== 'script') return
  return record.sourceUrl.startsWith(`${location.origin}/`) ? 'ownScript' : 'other'
}

/** Checks each view, and again after an error or a failed script, which may have emptied a page that had drawn. */
export function startWhiteScreen(host: AgentHost): void {
  const { clock } = host
  let view: View
  let cancel: Stop | undefined
  let state: 'checking' | 'drawn' | 'recovered'
  let streak: number
  let blankTime: number
  let alarm: Blank | undefined
  let fault: Fault | undefined
  let inspect: ReturnType<BlankBundle> | undefined
  const loadInspect = host.tools.lazyBundle<ReturnType<BlankBundle>>('blank', host, (loaded) => (inspect = loaded))

  const plan = () => {
    cancel?.()
    cancel = undefined
    const plannedAt = clock.now()
    if (state === 'checking' && !ofDocument('hidden'))
      cancel = host.after(WHITE_SCREEN_CHECK_MS, () => check(plannedAt))
  }

  const check = (plannedAt: number): void => {
    if (!host.settings().whiteScreen || !host.isCollecting()) return
    const isDrawn = isPlainlyDrawn()
    if (!isDrawn && !inspect) {
      const asked = cancel
      // The check goes on when the code has come, unless another has been planned meanwhile.
      return void loadInspect().then(
        () => inspect && cancel === asked && (cancel = host.after(0, () => check(plannedAt))),
      )
    }
    const blank = isDrawn ? undefined : inspect!(fault)
    // A timer that is this late means the device slept, and the page has had no time to draw.
    if (clock.now() - plannedAt > 2 * WHITE_SCREEN_CHECK_MS) streak = -1
    blankTime += WHITE_SCREEN_CHECK_MS
    if (!blank) {
      state = alarm ? 'recovered' : 'drawn'
      if (alarm) host.emit({ type: 'WHITE_SCREEN', ...alarm, blankTime, recovered: true }, view)
    } else if (++streak >= WHITE_SCREEN_STREAK && !alarm) {
      alarm = blank
      host.emit({ type: 'WHITE_SCREEN', ...alarm, blankTime }, view)
      void host.queue.flush()
      void host.screenshot(WHITE_SCREEN_PICTURE + alarm.level, view)
    }
    plan()
  }

  const restart = () => {
    state = 'checking'
    streak = blankTime = 0
    alarm = undefined
    plan()
  }

  host.onView((next) => {
    view = next
    fault = undefined
    restart()
  })
  const noteFault = (record: ClientRecord) => {
    if (fault !== 'ownScript') fault = faultOf(record) || fault
    if (state === 'drawn' && (record.type === 'JS_ERROR' || faultOf(record))) restart()
  }
  // A script may have failed before this code had come.
  host.failures.filter(({ pageKey }) => pageKey === view.common.pageKey).forEach(noteFault)
  host.onRecord(noteFault)
  host.listen(
    'visibilitychange',
    () => {
      streak = 0
      plan()
    },
    document,
  )
}
