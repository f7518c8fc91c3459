import type { AgentHost } from '../host.js'

/** The least that browsers allow. Were quick clicks left out, only the slow views would have an INP. */
const EVENT_MIN_MS = 16

export function isObservable(type: string): boolean {
  return PerformanceObserver.supportedEntryTypes.includes(type)
}

/** Gives past and future entries to `take`, and at an exit also those that the browser has not yet delivered. */
export function observe<Entry>(host: AgentHost, types: string[], take: (entries: Entry[]) => void): void {
  const observer = new PerformanceObserver((list) => host.tools.attempt(() => take(list.getEntries() as Entry[])))
  for (const type of types.filter(isObservable)) {
    observer.observe({ type, buffered: true, durationThreshold: EVENT_MIN_MS })
  }
  host.onExit(() => take(observer.takeRecords() as Entry[]))
  host.onStop(() => observer.disconnect())
}
