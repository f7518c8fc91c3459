import type { Client } from '../core/client.js'
import type { ClientOptions, Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import type { Fields } from '../protocol/records.js'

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

/** What the tracker's collectors and the snapshot bundle are handed. */
export interface TrackerHost extends Client {
  options: Resolved<TrackerOptions>
}

/** The default export of `snapshot`. The function it returns is called for each view that is offered. */
export type SnapshotBundle = (host: TrackerHost) => (view: View) => unknown

/** In overlay mode every route counts as private, so nothing that is emitted is kept and initCf is not called. */
export interface OverlayHost extends TrackerHost {
  token: string
}

/** The default export of `overlay`. */
export type OverlayBundle = (host: OverlayHost) => void

export function event(
  pointId: string | number,
  fields: Fields,
): { type: 'EVENT'; pointId: string | number; fields: Fields } {
  return { type: 'EVENT', pointId, fields }
}
