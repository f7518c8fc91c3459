import { useEffectEvent, useLayoutEffect } from 'react'
import { holdPage, type Holder } from '../routing/entries.js'

/** While `active`, leaving within the site goes to `onAttempt`, and the browser itself asks before the page unloads. */
export function useLeaveGuard(active: boolean, onAttempt: Holder): void {
  const tell = useEffectEvent(onAttempt)
  useLayoutEffect(() => {
    if (!active) return
    const release = holdPage((leave) => tell(leave))
    addEventListener('beforeunload', askFirst)
    return () => {
      release()
      removeEventListener('beforeunload', askFirst)
    }
  }, [active])
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault()
  // Chromium before 119, which many in-app browsers are built on, looks only at this.
  event.returnValue = true
}
