/** The tracker as an ES module. Importing it does nothing, and on a server every call does nothing. */
import { browserPlatform } from '../../core/entries/browser.js'
import { launch } from '../../core/lifecycle.js'
import type { TrackerOptions } from '../host.js'
import { startPointer } from '../pointer.js'
import { startTracker } from '../tracker.js'

export type { TagsInput } from '../../core/context.js'
export type { UserInput } from '../../core/options.js'
export type { ClientRecord } from '../../protocol/records.js'
export type { ViewDetails } from '../pageViews.js'
export type { TrackerOptions }
export * from './calls.js'

/** Starts the tracker. While one is on the page, from any script, this does nothing. */
export function init(options: TrackerOptions): void {
  launch(
    { name: 'tracker', platform: browserPlatform, linked: { pointer: startPointer }, start: startTracker },
    options,
  )
}
