/** A fake clock and a recording transport for either client: `init({ project, platform: testPlatform() })`. */
export { fakeClock, type FakeClock } from '../../core/testing/fakeClock.js'
export type { RecordedRequest, RecordingTransport } from '../../core/testing/recordingTransport.js'
export { testPlatform, type TestPlatform } from '../../core/testing/testPlatform.js'
