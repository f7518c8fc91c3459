/** `/sdk/tracker.js`. */
import { browserPlatform } from '../../core/entries/browser.js'
import { installGlobal } from '../../core/entries/scriptTag.js'
import { launch } from '../../core/lifecycle.js'
import type { TrackerOptions } from '../host.js'
import { startTracker } from '../tracker.js'
import * as calls from './calls.js'

installGlobal('WatchpostTracker', calls, (options: TrackerOptions) =>
  launch({ name: 'tracker', platform: browserPlatform, linked: {}, start: startTracker }, options),
)
