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

/** What the tracker's own collectors are handed. */
export interface TrackerClient extends Client {
  options: Resolved<TrackerOptions>
  /** Set in overlay mode, where every route counts as private, so nothing is kept and initCf is not called. */
  token?: string
  /** Told of each click that passes the debounce. */
  clickListeners: Listeners<[composedPath: EventTarget[], xPath: string]>
}

/** What its lazy bundles are handed. The build shortens the names that are left out here. */
export interface TrackerHost extends Omit<
  TrackerClient,
  'addQueue' | 'queue' | 'defer' | 'onExit' | 'end' | 'store' | 'link'
> {
  link: Pick<Client['link'], 'config' | 'send'>
}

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
