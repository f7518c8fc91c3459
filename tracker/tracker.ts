import { overlayToken } from '../core/address.js'
import { startClient } from '../core/client.js'
import { attempt } from '../core/guard.js'
import { lazyBundle } from '../core/lazy.js'
import type { Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import { toJson } from '../core/toJson.js'
import { PAGE_VIEW_POINT } from '../protocol/points.js'
import type { ClientRecord, Fields } from '../protocol/records.js'
import { SNAPSHOT_PAGES_REMEMBERED, SNAPSHOT_REST_MS, TRACKER_FLUSH_MS } from '../protocol/tracker.js'
import { TRACKER_INIT_PATH, TRACKER_UPLOAD_PATH } from '../protocol/wire.js'
import { startClicks } from './clicks.js'
import { startExposure } from './exposure.js'
import { startHeartbeat } from './heartbeat.js'
import { event, type SnapshotBundle, type TrackerHost, type TrackerOptions } from './host.js'
import { startMouseStay } from './mouseStay.js'
import { startPageViews, type ViewDetails } from './pageViews.js'
import { startScrollDepth } from './scroll.js'

export interface Tracker extends TrackerHost {
  track(point: string | number, fields?: object): void
  trackView(details?: ViewDetails): void
}

export function startTracker(options: Resolved<TrackerOptions>): Tracker {
  const host: TrackerHost = {
    ...startClient(options, {
      name: 'tracker',
      idField: 'projectId',
      initPath: TRACKER_INIT_PATH,
      uploadPath: TRACKER_UPLOAD_PATH,
      period: () => TRACKER_FLUSH_MS,
      // The built-in points other than views start with `$`.
      isUrgent: (record) => `${(record as ClientRecord<'EVENT'>).pointId}`[0] !== '$',
    }),
    options,
  }
  const { link, page, store } = host
  const loadSnapshot = lazyBundle<TrackerHost, ReturnType<SnapshotBundle>>(options, 'snapshot', host)

  const offerSnapshot = async (view: View) => {
    const offered = store.get<string[]>('snapshots') ?? []
    const isWanted =
      !link.paused && !offered.includes(view.route) && options.platform.random() < +link.config!.snapshots!
    if (!isWanted || page.isPrivate()) return
    store.set('snapshots', [view.route, ...offered].slice(0, SNAPSHOT_PAGES_REMEMBERED), SNAPSHOT_REST_MS)
    const take = await loadSnapshot()
    if (page.view().route === view.route) await take!(view)
  }

  const scroll = startScrollDepth(host)
  const trackView = startPageViews(host, (view) => {
    // A view that was cut short has already given way to the next page.
    if (view.common.pageKey !== page.view().common.pageKey) return
    scroll.measure()
    offerSnapshot(view).catch(() => {})
  })
  startHeartbeat(host, scroll.report)
  for (const start of [startClicks, startMouseStay, startExposure]) attempt(() => start(host))
  // The wait lets the user that is given along with `init` go with the call.
  host.onView(() => host.after(0, () => link.paused || link.signature() || link.ask()))

  const token = overlayToken()
  if (token) void lazyBundle(options, 'overlay', { ...host, token })()

  return {
    ...host,
    trackView,
    track(point, fields) {
      if (+point === PAGE_VIEW_POINT) return trackView(fields)
      // An event sent from a click handler would give the click away as surely as our own record.
      const emit = window.event?.type === 'click' ? host.emitUnlessLeadsToPrivate : host.emit
      emit(event(point, toJson({ ...fields }) as Fields))
    },
  }
}
