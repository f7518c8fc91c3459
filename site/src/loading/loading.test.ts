import { act, renderHook } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { loadChunk } from './loadChunk.js'
import { useLoad } from './useLoad.js'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('a chunk fails after 120 s, and not before', async () => {
  const failed = vi.fn()
  loadChunk(() => new Promise(() => {})).catch(failed)
  await vi.advanceTimersByTimeAsync(119_999)
  expect(failed).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(1)
  expect(failed.mock.calls[0][0].message).toBe('Loading chunk failed')
})

test('a chunk that arrives or is refused leaves no timer', async () => {
  expect(await loadChunk(async () => 'chunk')).toBe('chunk')
  await expect(loadChunk(() => Promise.reject(new TypeError('404')))).rejects.toThrow('Loading chunk failed')
  await vi.advanceTimersByTimeAsync(0)
  expect(vi.getTimerCount()).toBe(0)
})

test('a slow answer to an earlier question does not replace the latest', async () => {
  const after = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms, ms))
  const { result, rerender } = renderHook((ms) => useLoad(String(ms), () => after(ms)), { initialProps: 900 })
  rerender(100)
  await act(() => vi.advanceTimersByTimeAsync(1000))
  expect(result.current).toMatchObject({ data: 100, pending: false })
})
