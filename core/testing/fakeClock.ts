import type { Clock } from '../platform.js'

export interface FakeClock extends Clock {
  /** Moves time on, running each timer when it is due and letting uploads finish in between. */
  advance(ms: number): Promise<void>
  /** Moves the date alone, as when a device sleeps or its clock is set. */
  jump(ms: number): void
  pendingTimers(): number
}

/** More turns than the longest chain of promises in an upload. No real timer is used, so faked ones do no harm. */
const SETTLE_TURNS = 100

async function settle(): Promise<void> {
  for (let turn = 0; turn < SETTLE_TURNS; turn++) await undefined
}

export function fakeClock(start = Date.UTC(2030, 0, 1)): FakeClock {
  const timers = new Set<{ dueAt: number; callback: () => void }>()
  let origin = start
  let elapsed = 0

  return {
    now: () => origin + elapsed,
    elapsed: () => elapsed,
    after(ms, callback) {
      const timer = { dueAt: elapsed + Math.max(ms, 0), callback }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    async advance(ms) {
      const end = elapsed + ms
      for (;;) {
        await settle()
        const [next] = [...timers].filter(({ dueAt }) => dueAt <= end).sort((a, b) => a.dueAt - b.dueAt)
        if (!next) break
        timers.delete(next)
        elapsed = next.dueAt
        next.callback()
      }
      elapsed = end
    },
    jump(ms) {
      origin += ms
    },
    pendingTimers: () => timers.size,
  }
}
