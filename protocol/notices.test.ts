import { expect, test } from 'vitest'
import { isHarmlessNotice } from './notices.js'

test.each([
  'ResizeObserver loop completed with undelivered notifications.',
  'ResizeObserver loop completed with undelivered notifications',
  'ResizeObserver loop limit exceeded',
  'Error: ResizeObserver loop limit exceeded\n',
  'CustomizeError: ResizeObserver loop limit exceeded',
  ': ResizeObserver loop limit exceeded',
  '": ResizeObserver loop limit exceeded',
])('%j is a harmless notice', (message) => expect(isHarmlessNotice(message)).toBe(true))

test.each([
  'ResizeObserver is not defined',
  "Failed to execute 'observe' on 'ResizeObserver': parameter 1 is not of type 'Element'.",
  'Chart: ResizeObserver loop limit exceeded',
  'ResizeObserver loop limit exceeded 50 times, so the chart was not drawn',
  'ResizeObserver loop limit exceeded\nThe chart was not drawn',
  'The play() request was interrupted by a call to pause().',
  'Script error.',
  '',
])('%j may be a real fault', (message) => expect(isHarmlessNotice(message)).toBe(false))
