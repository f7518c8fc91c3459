/** A fake clock and a recording transport for either client: `init({ project, platform: testPlatform() })`. */
import { realClock } from '../../core/entries/realClock.js'
import type { Clock } from '../../core/platform.js'

export { fakeClock, type FakeClock } from '../../core/testing/fakeClock.js'
export type { RecordedRequest, RecordingTransport } from '../../core/testing/recordingTransport.js'
export { testPlatform, type TestPlatform } from '../../core/testing/testPlatform.js'

/** Follows the global `Date` and `setTimeout`, which a test runner fakes: `testPlatform({ clock: runnerClock() })`. */
export function runnerClock(): Clock {
  // Not every runner fakes `performance.now`.
  return { ...realClock, elapsed: realClock.now }
}
