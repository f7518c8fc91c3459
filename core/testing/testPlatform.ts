import type { Clock, KeyValues, Platform } from '../platform.js'
import { fakeClock, type FakeClock } from './fakeClock.js'
import { recordingTransport, type RecordingTransport } from './recordingTransport.js'

export interface TestPlatform<Time extends Clock = FakeClock> extends Platform {
  clock: Time
  transport: RecordingTransport
  /** What stands in for local storage. It lasts across `stop` and `init`, as across page loads. */
  stored: Map<string, string>
  /** The same for session storage. Clear it to act as another tab. */
  storedInTab: Map<string, string>
  /** The same for the cookies of `cookieDomain`. Keep it and clear `stored` to act as another subdomain. */
  storedInCookies: Map<string, string>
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

export interface TestOptions<Time extends Clock> {
  /** Where the kit's own clock starts. */
  now?: number
  seed?: number
  /** Takes the place of the kit's own, as `runnerClock()` does. */
  clock?: Time
}

/** A world for `init({ platform })` in which nothing is real but the DOM. The same seed gives the same ids. */
export function testPlatform<Time extends Clock = FakeClock>(options: TestOptions<Time> = {}): TestPlatform<Time> {
  const { now, seed = 1, clock = fakeClock(now) as Clock as Time } = options
  const stored = new Map<string, string>()
  const storedInTab = new Map<string, string>()
  const storedInCookies = new Map<string, string>()
  let state = seed

  const platform: TestPlatform<Time> = {
    clock,
    transport: recordingTransport(clock),
    stored,
    storedInTab,
    storedInCookies,
    bundles: {},
    loaded: [],
    // A linear congruential generator with a period of 2 ** 32.
    random: () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32,
    storage: () => storageOver(stored),
    tabStorage: () => storageOver(storedInTab),
    cookies: () => storageOver(storedInCookies),
    async load(url) {
      const name = url.replace(/^.*\/|\.js$/g, '')
      platform.loaded.push(name)
      return { default: platform.bundles[name] as (host: never) => unknown }
    },
  }
  return platform
}
