import type { KeyValues, Platform } from '../platform.js'
import { fakeClock, type FakeClock } from './fakeClock.js'
import { recordingTransport, type RecordingTransport } from './recordingTransport.js'

export interface TestPlatform extends Platform {
  clock: FakeClock
  transport: RecordingTransport
  /** What stands in for local storage. It lasts across `stop` and `init`, as across page loads. */
  stored: Map<string, string>
  /** The same for session storage. Clear it to act as another tab. */
  storedInTab: Map<string, string>
  /** What each lazy bundle, by name, exports. */
  bundles: Record<string, unknown>
  /** The names of the lazy bundles asked for. */
  loaded: string[]
}

function storageOver(values: Map<string, string>): KeyValues {
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  }
}

/** A world for `init({ platform })` in which nothing is real but the DOM. The same seed gives the same ids. */
export function testPlatform({ now, seed = 1 }: { now?: number; seed?: number } = {}): TestPlatform {
  const clock = fakeClock(now)
  const stored = new Map<string, string>()
  const storedInTab = new Map<string, string>()
  let state = seed

  const platform: TestPlatform = {
    clock,
    transport: recordingTransport(clock),
    stored,
    storedInTab,
    bundles: {},
    loaded: [],
    // A linear congruential generator with a period of 2 ** 32.
    random: () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32,
    storage: () => storageOver(stored),
    tabStorage: () => storageOver(storedInTab),
    async load(url) {
      const name = url.replace(/^.*\/|\.js$/g, '')
      platform.loaded.push(name)
      return { default: platform.bundles[name] as (host: never) => unknown }
    },
  }
  return platform
}
