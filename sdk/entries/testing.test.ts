import { expect, onTestFinished, test, vi } from 'vitest'
import * as monitor from './index.js'
import { runnerClock, testPlatform } from './testing.js'

test("with `runnerClock`, the runner's fake timers drive the agent and stamp its records", async () => {
  const start = Date.UTC(2027, 0, 5, 9)
  vi.useFakeTimers({ now: start })
  onTestFinished(() => void (monitor.stop(), vi.useRealTimers()))
  const platform = testPlatform({ clock: runnerClock() })
  monitor.init({ project: 'monitor7', platform })
  await vi.advanceTimersByTimeAsync(30_000)

  setTimeout(() => monitor.captureError('late'), 5000)
  await vi.advanceTimersByTimeAsync(5000 + 7999)
  expect(platform.transport.records('JS_ERROR')).toEqual([])
  await vi.advanceTimersByTimeAsync(1)
  expect(platform.transport.records('JS_ERROR')).toMatchObject([{ happenTime: start + 35_000 }])
})
