import { act, renderHook } from '@testing-library/react'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { useHiddenOnScroll } from './useHiddenOnScroll.js'
import { useHoverPreview } from './useHoverPreview.js'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const wait = (ms: number) => act(() => vi.advanceTimersByTime(ms))

test('previews an item after 200 ms on it, until the pointer leaves the header', () => {
  const { result } = renderHook(useHoverPreview)
  result.current.hover('news')
  wait(199)
  expect(result.current.previewed).toBeUndefined()
  wait(1)
  expect(result.current.previewed).toBe('news')
  result.current.hover('quality')
  act(() => result.current.show())
  wait(1000)
  expect(result.current.previewed).toBeUndefined()
})

test('passing over items previews none of them', () => {
  const { result, unmount } = renderHook(useHoverPreview)
  for (const item of ['company', 'business', 'quality']) {
    result.current.hover(item)
    wait(150)
  }
  expect(result.current.previewed).toBeUndefined()
  unmount()
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  [true, [false, true, true, false]],
  [false, [false, false, false, false]],
])('with hide-on-scroll %s, the header hides going down past 200 px: %o', (enabled, expected) => {
  window.scrollY = 0
  const { result } = renderHook(() => useHiddenOnScroll(enabled))
  const hidden = [200, 201, 900, 899].map((y) => {
    window.scrollY = y
    act(() => void dispatchEvent(new Event('scroll')))
    return result.current
  })
  expect(hidden).toEqual(expected)
})
