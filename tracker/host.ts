import type { OnClick } from '../core/clicks.js'
import type { Client } from '../core/client.js'
import { attempt, type Listeners } from '../core/guard.js'
import type { ClientOptions, Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import { toJson } from '../core/toJson.js'
import type { Fields, RecordDraft } from '../protocol/records.js'

export interface TrackerOptions extends ClientOptions {
  /** Seconds between heartbeats: 5, 15 (the default), 30 or 60. */
  heartbeat?: 5 | 15 | 30 | 60
  /** `false` leaves page views to `trackView`. */
  autoViews?: boolean
  /** A page view's `project_name`. By default, the host name. */
  projectName?: string
  /** A page view's `project_code`. By default, the project id. */
  projectCode?: string
}

/** What the tracker's collectors and lazy bundles are handed. */
export interface TrackerHost extends Client {
  options: Resolved<TrackerOptions>
  /** Set in overlay mode, where every route counts as private, so nothing is kept and initCf is not called. */
  token?: string
  onClick: OnClick
  /** Told of each click that passes the debounce. */
  clickListeners: Listeners<[composedPath: EventTarget[], xPath: string]>
}

/** What the `pointer` bundle wants to be told: that a reported view is showing, and that visible time is reported. */
export interface Pointer {
  onDrawn(view: View): void
  onBeat(): void
}

export type PointerBundle = (host: TrackerHost) => Pointer

/** The default export of `snapshot`. The function it returns is called for each view that is offered. */
export type SnapshotBundle = (host: TrackerHost) => (view: View) => unknown

/** The default export of `overlay`. */
export type OverlayBundle = (host: TrackerHost) => void

export const EXPOSURE_ATTRIBUTE = 'data-wp-exposure'

export function event(pointId: string | number, fields?: object): RecordDraft<'EVENT'> {
  return { type: 'EVENT', pointId, fields: toJson({ ...fields }) as Fields }
}

/** The event of a point on an element, with that element's `data-wp-fields` JSON. */
export function pointEvent(element: Element, pointId: string): RecordDraft<'EVENT'> {
  return event(
    pointId,
    attempt(() => JSON.parse(element.getAttribute('data-wp-fields')!)),
  )
}
