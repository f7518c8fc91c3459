import { overlayToken } from '../core/address.js'
import { afterHook } from '../core/beforeSend.js'
import { keepClicks } from '../core/clicks.js'
import { startClient, type Client } from '../core/client.js'
import { flushAround, lazyBundle } from '../core/lazy.js'
import type { Resolved } from '../core/options.js'
import type { View } from '../core/page.js'
import { PAGE_VIEW_POINT } from '../protocol/points.js'
import type { ClientRecord } from '../protocol/records.js'
import { TRACKER_FLUSH_MS } from '../protocol/tracker.js'
import { TRACKER_INIT_PATH, TRACKER_UPLOAD_PATH } from '../protocol/wire.js'
import { startHeartbeat } from './heartbeat.js'
import { event, type Pointer, type TrackerHost, type TrackerOptions } from './host.js'
import { startPageViews, type ViewDetails } from './pageViews.js'

export interface Tracker extends TrackerHost {
  track(point: string | number, fields?: object): void
  trackView(details?: ViewDetails): void
}

/** The built-in points other than views start with `$`. */
const isBuiltIn = (record: ClientRecord) => `${(record as ClientRecord<'EVENT'>).pointId}`[0] === '$'

export function startTracker(options: Resolved<TrackerOptions>): Tracker {
  const client: Client = startClient(options, {
    name: 'tracker',
    idField: 'projectId',
    initPath: TRACKER_INIT_PATH,
    uploadPath: TRACKER_UPLOAD_PATH,
    period: () => TRACKER_FLUSH_MS,
    isUrgent: (record) => !isBuiltIn(record),
    finish: (record) => (isBuiltIn(record) && client.page.isUnseen() ? undefined : afterHook(options, record)),
  })
  const host: TrackerHost = {
    ...client,
    options,
    token: overlayToken(),
    onClick: keepClicks(client),
    clickListeners: new Set(),
  }
  const { link, page } = host
  let pointer: Pointer | undefined
  let reported: View | undefined

  /** Either may come first, the view's report or the bundle. */
  const tellPointer = () => {
    if (reported?.route === page.view().route && !page.isPrivate()) pointer?.onDrawn(reported)
  }
  const loadPointer = lazyBundle<Pointer>('pointer', host, (its) => {
    pointer = its
    tellPointer()
  })

  void (host.token ? lazyBundle('overlay', host) : loadPointer)()
  const trackView = startPageViews(host, (view) => {
    reported = view
    tellPointer()
  })
  startHeartbeat(host, () => pointer?.onBeat())
  // The wait lets the user that is given along with `init` go with the call.
  host.onView(() => host.after(0, () => link.signature() || link.ask()))

  return {
    ...host,
    trackView,
    track(point, fields) {
      if (+point === PAGE_VIEW_POINT) return trackView(fields)
      host.emitForPage(event(point, fields))
    },
    flush: () => flushAround(host.flush, !host.token && !pointer && loadPointer()),
  }
}
