import { attempt } from '../core/guard.js'
import { VITALS_FIRST_REPORT_MS } from '../protocol/agent.js'
import type { VitalName } from '../protocol/records.js'
import type { AgentHost } from './host.js'
import { navigationTiming } from './loadTiming.js'

/** These figures are part of the vitals' definitions. */
const SHIFT_GAP_MS = 1000
const SHIFT_WINDOW_MS = 5000
const INTERACTIONS_PER_OUTLIER = 50
const SLOWEST_KEPT = 10
/** Shorter events are not delivered, which spares the page a callback for each ordinary click. */
const EVENT_MIN_MS = 40

interface Entry extends PerformanceEntry {
  value: number
  hadRecentInput: boolean
  interactionId: number
}

/** Adds up the worst burst of layout shifts. */
export function shiftMeter(): (shift: Entry) => number {
  let worst = 0
  let sum = 0
  let firstAt = -Infinity
  let lastAt = 0
  return ({ startTime, value, hadRecentInput }) => {
    if (hadRecentInput) return worst
    if (startTime - lastAt >= SHIFT_GAP_MS || startTime - firstAt >= SHIFT_WINDOW_MS) {
      sum = 0
      firstAt = startTime
    }
    lastAt = startTime
    return (worst = Math.max(worst, (sum += value)))
  }
}

/** Finds the slowest interaction, leaving out one for every fifty. */
export function interactionMeter(): (event: Entry, interactions: number) => number {
  const slowest = new Map<number, number>()
  return ({ interactionId, duration }, interactions) => {
    slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0))
    const ranked = [...slowest].sort((a, b) => b[1] - a[1])
    if (ranked.length > SLOWEST_KEPT) slowest.delete(ranked.pop()![0])
    return ranked[Math.min(Math.floor(interactions / INTERACTIONS_PER_OUTLIER), ranked.length - 1)]![1]
  }
}

/** When the page was first hidden. Paints after that wait for the visitor, not for the page. */
function firstHiddenAt(activatedAt: number): number {
  const changes = performance.getEntriesByType('visibility-state')
  const hidden = changes.find(({ name, startTime }) => name === 'hidden' && startTime >= activatedAt)
  return hidden?.startTime ?? (document.hidden ? 0 : Infinity)
}

/** Vitals describe a document, so they belong to the view that loaded or restored it. */
export function startVitals(host: AgentHost): void {
  const { page } = host
  const navigation = navigationTiming() as (PerformanceNavigationTiming & { activationStart?: number }) | undefined
  // A prerendered page's times count from when it was shown.
  const activatedAt = () => navigation?.activationStart ?? 0
  const interactionCount = () => (performance as { interactionCount?: number }).interactionCount ?? 0
  const drains: (() => void)[] = []
  let view = page.view()
  let hiddenAt = firstHiddenAt(activatedAt())
  let sawPrivate = page.isPrivate(navigation?.name)
  let values: Partial<Record<VitalName, number>> = {}
  let sent: typeof values = {}
  let meterShift = shiftMeter()
  let meterInteraction = interactionMeter()
  let earlierInteractions = 0

  const observe = (type: string, take: (entry: Entry) => void) => {
    if (!PerformanceObserver.supportedEntryTypes.includes(type)) return false
    const takeAll = (entries: PerformanceEntryList) => sawPrivate || (entries as Entry[]).forEach(take)
    const observer = new PerformanceObserver((list) => attempt(() => takeAll(list.getEntries())))
    observer.observe({ type, buffered: true, durationThreshold: EVENT_MIN_MS } as PerformanceObserverInit)
    host.onStop(() => observer.disconnect())
    return drains.push(() => takeAll(observer.takeRecords())) > 0
  }

  const report = () => {
    drains.forEach((drain) => drain())
    for (const [name, exact] of Object.entries(values) as [VitalName, number][]) {
      const value = +exact.toFixed(name === 'CLS' ? 4 : 0)
      if (value !== sent[name]) host.emit({ type: 'WEB_VITAL', name, value: (sent[name] = value) }, view)
    }
  }

  const paint = (name: VitalName, { startTime }: Entry) => {
    if (startTime < hiddenAt) values[name] = Math.max(startTime - activatedAt(), 0)
  }
  const interact = (event: Entry) => {
    if (event.interactionId) values.INP = meterInteraction(event, interactionCount() - earlierInteractions)
  }

  const seesShifts = observe('layout-shift', (shift) => (values.CLS = meterShift(shift)))
  observe('largest-contentful-paint', (entry) => paint('LCP', entry))
  observe('event', interact)
  observe('first-input', interact)
  observe('paint', (entry) => {
    if (entry.name !== 'first-contentful-paint') return
    paint('FCP', entry)
    if (seesShifts && entry.startTime < hiddenAt) values.CLS ??= 0
  })
  if (!sawPrivate && navigation && navigation.responseStart > 0) {
    values.TTFB = Math.max(navigation.responseStart - activatedAt(), 0)
  }

  host.onView(() => {
    // What was measured so far goes now. Later values would include what happened on the private route.
    if (page.isPrivate() && !sawPrivate) report()
    sawPrivate ||= page.isPrivate()
  })
  host.listen('visibilitychange', (event) => document.hidden && (hiddenAt = Math.min(hiddenAt, event.timeStamp)))
  host.listen<PageTransitionEvent>('pageshow', (event) => {
    if (!event.persisted) return
    view = page.view()
    sawPrivate = page.isPrivate()
    values = seesShifts ? { CLS: 0 } : {}
    sent = {}
    meterShift = shiftMeter()
    meterInteraction = interactionMeter()
    earlierInteractions = interactionCount()
  })
  // A tab that stays open still shows up in the reports.
  host.after(VITALS_FIRST_REPORT_MS, report)
  host.onExit(report)
}
