import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createDragJudge, endsOf, glide, stepFrom } from './dragScroll.js'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const track = (scrollLeft = 0, clientWidth = 1500) => ({ scrollLeft, clientWidth, scrollWidth: 4000 })

test('a drag counts from 200 px, and once a second', () => {
  const judge = createDragJudge()
  expect([judge(199), judge(-199), judge(-200)]).toEqual([undefined, undefined, 'right'])
  vi.advanceTimersByTime(999)
  expect(judge(200)).toBeUndefined()
  vi.advanceTimersByTime(1)
  expect(judge(200)).toBe('left')
})

test('a step is 1200 px, or less in a narrow list or near an end', () => {
  expect(stepFrom(0, 'right', track())).toBe(1200)
  expect(stepFrom(0, 'right', track(0, 360))).toBe(360)
  expect(stepFrom(2400, 'right', track())).toBe(2500)
  expect(stepFrom(100, 'left', track())).toBe(0)
})

test('within 5 px of an end is the end', () => {
  expect([5, 6].map((left) => endsOf(track(left)).left)).toEqual([true, false])
  expect([2495, 2494].map((left) => endsOf(track(left)).right)).toEqual([true, false])
})

test('a glide takes 40 frames', () => {
  const list = track()
  glide(list, 1200)
  for (let frame = 0; frame < 39; frame++) vi.advanceTimersToNextFrame()
  expect(list.scrollLeft).toBeLessThan(1200)
  vi.advanceTimersToNextFrame()
  expect([list.scrollLeft, vi.getTimerCount()]).toEqual([1200, 0])
})
