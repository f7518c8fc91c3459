import type { Clock } from '../../server/platform/clock.js'

/** A server clock that moves only when told to. `advance` runs each timer that falls due, and waits for its work. */
export function fakeClock(start = Date.parse('2026-03-10T12:00:00Z')) {
  let now = start
  const timers = new Set<{ due: number; task: () => unknown }>()
  const clock: Clock = {
    now: () => now,
    after(ms, task) {
      const timer = { due: now + ms, task }
      timers.add(timer)
      return () => void timers.delete(timer)
    },
  }
  return {
    ...clock,
    pendingTimers: () => timers.size,
    async advance(ms: number) {
      const end = now + ms
      for (;;) {
        const next = [...timers].sort((a, b) => a.due - b.due)[0]
        if (!next || next.due > end) break
        timers.delete(next)
        now = Math.max(now, next.due)
        await next.task()
      }
      now = end
    },
    /** Moves on as a sleeping machine would: each overdue timer runs once, at the new time. */
    async jump(ms: number) {
      now += ms
      await this.advance(0)
    },
  }
}

export type FakeClock = ReturnType<typeof fakeClock>
