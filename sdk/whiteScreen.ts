import type { View } from '../core/page.js'
import type { Stop } from '../core/platform.js'
import { unshadowed } from '../core/unshadowed.js'
import {
  WHITE_SCREEN_CHECKED_MAX,
  WHITE_SCREEN_CHECK_MS,
  WHITE_SCREEN_LIKELY_MAX,
  WHITE_SCREEN_STREAK,
  WHITE_SCREEN_SUSPECTED_MAX,
} from '../protocol/agent.js'
import type { ClientRecord, RecordFields } from '../protocol/records.js'
import type { AgentHost } from './host.js'
import { isCovered, isOnlyShell, pageElements, showsContent } from './viewport.js'

type Blank = RecordFields['WHITE_SCREEN']

/** A failure that can keep an app from starting. */
type Fault = 'ownScript' | 'other'

function faultOf(record: ClientRecord): Fault | undefined {
  if (record.type === 'JS_ERROR') return record.infoType === 'console_error' ? undefined : 'other'
  if (record.type !== 'RESOURCE_LOAD' || record.elementType !== 'script') return
  return record.sourceUrl.startsWith(`${location.origin}/`) ? 'ownScript' : 'other'
}

/** Only after a fault is every element measured. */
function isEmpty(body: Element | null, elements: Element[], fault?: Fault): boolean {
  const drawn = body ? [body, ...elements] : []
  const isSmall = elements.length <= WHITE_SCREEN_SUSPECTED_MAX
  if (!fault) return isSmall && !drawn.some(showsContent)
  const content = drawn.filter(showsContent)
  return content.length ? isOnlyShell(content, fault === 'ownScript') : isSmall
}

function inspect(fault?: Fault): Blank | undefined {
  const { body } = unshadowed(document)
  const elements = pageElements(body, WHITE_SCREEN_CHECKED_MAX)
  const elementCount = elements.length
  // A frame that has no size shows nothing to anyone.
  if (elementCount > WHITE_SCREEN_CHECKED_MAX || !innerWidth || !innerHeight) return
  const covered = isCovered()
  if (covered || isEmpty(body, elements, fault)) {
    return { level: elementCount <= WHITE_SCREEN_LIKELY_MAX ? 'likely' : 'suspected', elementCount, covered }
  }
}

/** Checks each view, and again after an error or a failed script, which may have emptied a page that had drawn. */
export function startWhiteScreen(host: AgentHost, onAlarm: (level: Blank['level'], view: View) => void): void {
  const { clock } = host
  let view: View
  let cancel: Stop | undefined
  let state: 'checking' | 'drawn' | 'recovered'
  let streak: number
  let blankTime: number
  let alarm: Blank | undefined
  let fault: Fault | undefined

  const plan = () => {
    cancel?.()
    const plannedAt = clock.now()
    if (state === 'checking' && !unshadowed(document).hidden)
      cancel = host.after(WHITE_SCREEN_CHECK_MS, () => check(plannedAt))
  }

  const check = (plannedAt: number) => {
    if (!host.settings().whiteScreen || !host.isCollecting()) return
    const blank = inspect(fault)
    // A timer that is this late means the device slept, and the page has had no time to draw.
    if (clock.now() - plannedAt > 2 * WHITE_SCREEN_CHECK_MS) streak = -1
    blankTime += WHITE_SCREEN_CHECK_MS
    if (!blank) {
      state = alarm ? 'recovered' : 'drawn'
      if (alarm) host.emit({ type: 'WHITE_SCREEN', ...alarm, blankTime, recovered: true }, view)
    } else if (++streak >= WHITE_SCREEN_STREAK && !alarm) {
      alarm = blank
      host.emit({ type: 'WHITE_SCREEN', ...alarm, blankTime }, view)
      onAlarm(alarm.level, view)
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
  host.onRecord((record) => {
    if (fault !== 'ownScript') fault = faultOf(record) ?? fault
    if (state === 'drawn' && (record.type === 'JS_ERROR' || faultOf(record))) restart()
  })
  host.listen(
    'visibilitychange',
    () => {
      streak = 0
      plan()
    },
    document,
  )
}
