import type { Clock } from '../platform.js'

/** The clock of the page, or of a test runner that has faked it. */
export const realClock: Clock = {
  // Date.js makes `Date.now` return a date.
  now: () => +Date.now(),
  elapsed: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms)
    return () => clearTimeout(timer)
  },
}
