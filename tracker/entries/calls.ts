/** What a page can ask of the tracker, other than to start. On a server every call does nothing. */
import { withInstance, withRun, type Instance } from '../../core/lifecycle.js'
import type { UserInput } from '../../core/options.js'
import type { ViewDetails } from '../pageViews.js'
import type { Tracker } from '../tracker.js'

export { setPageName, setTags } from '../../core/context.js'

const withTracker = <T>(use: (instance: Instance<Tracker>) => T) => withInstance('tracker', use)

function send(use: (tracker: Tracker) => void): void {
  const isPresent = withTracker((instance) => {
    withRun(instance, use)
    return true
  })
  if (!isPresent && typeof document !== 'undefined') console.warn('Watchpost: the tracker is not running.')
}

/** Sends an event by point id or name. Values keep their JSON types. Without a tracker, it only warns. */
export function track(point: string | number, fields?: Record<string, unknown>): void {
  send((tracker) => tracker.track(point, fields))
}

/** Reports the current page view, or adds to the report that is about to go. */
export function trackView(details?: ViewDetails): void {
  send((tracker) => tracker.trackView(details))
}

/** Names the signed-in user for both clients, for 30 days. `null` signs them out. */
export function setUser(user: UserInput | null): void {
  withTracker((tracker) => tracker.setUser(user))
}

/** `true` starts a tracker that was waiting. `false` stops it and deletes what it had stored. */
export function setConsent(granted: boolean): void {
  withTracker((tracker) => tracker.setConsent(granted))
}

/** Sends what is waiting. Resolves once the collector has it or the attempt has failed, and never rejects. */
export async function flush(): Promise<void> {
  await withTracker((tracker) => tracker.run?.flush())
}

/** Sends what is waiting by beacon, and removes the tracker's listeners and timers. */
export function stop(): void {
  withTracker((tracker) => tracker.stop())
}
