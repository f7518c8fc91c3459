import { overlayToken } from '../core/address.js'
import { startClient } from '../core/client.js'
import { lazyBundle } from '../core/lazy.js'
import { afterHook, type Resolved } from '../core/options.js'
import { PAGE_VIEW_POINT } from '../protocol/points.js'
import type { ClientRecord } from '../protocol/records.js'
import { EXPOSURE_SCAN_MS, TRACKER_FLUSH_MS } from '../protocol/tracker.js'
import { TRACKER_INIT_PATH, TRACKER_UPLOAD_PATH } from '../protocol/wire.js'
import { startClicks } from './clicks.js'
import { startHeartbeat } from './heartbeat.js'
import { EXPOSURE_ATTRIBUTE, event, type SnapshotBundle, type TrackerClient, type TrackerOptions } from './host.js'
import { startMouseStay } from './mouseStay.js'
import { startPageViews, type ViewDetails } from './pageViews.js'
import { startScrollDepth } from './scroll.js'

export interface Tracker extends TrackerClient {
  track(point: string | number, fields?: object): void
  trackView(details?: ViewDetails): void
}

export function startTracker(options: Resolved<TrackerOptions>): Tracker {
  const host: TrackerClient = {
    ...startClient(options, {
      name: 'tracker',
      idField: 'projectId',
      plainFields: ['customerKey', 'sessionId', 'pageKey', 'id', 'type'],
      initPath: TRACKER_INIT_PATH,
      uploadPath: TRACKER_UPLOAD_PATH,
      period: () => TRACKER_FLUSH_MS,
      // The built-in points other than views start with `$`.
      isUrgent: (record) => `${(record as ClientRecord<'EVENT'>).pointId}`[0] !== '$',
      finish: (record) => afterHook(options, record),
    }),
    options,
    token: overlayToken(),
    clickListeners: new Set(),
  }
  const { link, page } = host
  const loadSnapshot = lazyBundle<ReturnType<SnapshotBundle>>('snapshot', host)
  const loadPoints = lazyBundle('points', host)

  const [measureScroll, reportScroll] = startScrollDepth(host)
  const trackView = startPageViews(host, (view) => {
    measureScroll()
    if (options.platform.random() < (link.config()?.snapshots as number)) {
      loadSnapshot()
        .then((take) => take!(view))
        .catch(() => {})
    }
  })
  startHeartbeat(host, reportScroll)
  startClicks(host)
  startMouseStay(host)
  host.every(EXPOSURE_SCAN_MS, () => {
    const hasPoints = link.config()?.marquee?.length || document.querySelector(`[${EXPOSURE_ATTRIBUTE}]`)
    if (hasPoints && !page.isPrivate()) void loadPoints()
  })
  // The wait lets the user that is given along with `init` go with the call.
  host.onView(() => host.after(0, () => link.signature() || link.ask()))
  if (host.token) void lazyBundle('overlay', host)()

  return {
    ...host,
    trackView,
    track(point, fields) {
      if (+point === PAGE_VIEW_POINT) return trackView(fields)
      // An event sent from a click handler would give the click away as surely as our own record.
      const emit = window.event?.type === 'click' ? host.hold : host.emit
      emit(event(point, fields))
    },
  }
}
