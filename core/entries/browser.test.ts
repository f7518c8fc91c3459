import { afterEach, expect, test, vi } from 'vitest'
import { newId } from '../ids.js'
import { browserPlatform } from './browser.js'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
  vi.restoreAllMocks()
})

test('an upload that hangs fails after 30 s, also without `AbortSignal.timeout`', async () => {
  vi.useFakeTimers()
  vi.stubGlobal('AbortSignal', {})
  vi.stubGlobal('fetch', (_: string, { signal }: RequestInit) => new Promise((_, fail) => (signal!.onabort = fail)))
  const replied = vi.fn()
  void browserPlatform().transport.post('/wfMonitor/upLogs', '[]').then(replied)
  await vi.advanceTimersByTimeAsync(29_999)
  expect(replied).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(replied).toHaveBeenCalledWith({ status: 0 })
})

test('ids differ on a page that has seeded `Math.random`', () => {
  vi.spyOn(Math, 'random').mockReturnValue(0.5)
  expect(new Set(Array.from({ length: 100 }, () => newId(browserPlatform()))).size).toBe(100)
})
