import { cleanAddress } from '../../core/address.js'
import { stringify } from '../../core/json.js'
import { lazyBundle } from '../../core/lazy.js'
import type { Reply } from '../../core/platform.js'
import { unshadowed } from '../../core/unshadowed.js'
import {
  HEATMAP_PATH,
  POINT_CREATE_PATH,
  SCREENSHOT_PATH,
  type HeatKind,
  type OverlayHeatmap,
  type TrackedSummary,
  type WidthClass,
} from '../../protocol/heatmaps.js'
import { isPrivate } from '../../protocol/privateRoutes.js'
import type { TrackerHost } from '../host.js'
import type { Capture } from '../snapshot/capture.js'
import { unmarked } from './marker.js'

export interface NewPoint {
  pointName: string
  xPath: string
  eventType: 'click' | 'exposure'
  happenPage: 'current' | 'all'
}

/** The overlay's calls to the collector, each about the current page. None rejects. */
export interface Calls {
  heatmap(kind: HeatKind, width: WidthClass): Promise<Reply<OverlayHeatmap>>
  createPoint(point: NewPoint): Promise<Reply<{ list: TrackedSummary[] }>>
  /** `without` is kept out of the snapshot. Gives nothing on a private route. */
  saveBackdrop(without: Element): Promise<Reply | undefined>
}

export function overlayCalls(host: TrackerHost): Calls {
  const { options, token, page } = host
  const loadCapture = lazyBundle<Capture>('capture', host)
  const address = () => cleanAddress(unmarked(location.href))
  const post = <Data>(path: string, body: object) =>
    options.platform.transport.post(options.collector + path, stringify({ token, ...body })) as Promise<Reply<Data>>

  return {
    heatmap: (kind, width) => post(HEATMAP_PATH, { webfunnyCardId: address(), kind, width }),
    createPoint: (point) => post(POINT_CREATE_PATH, { list: [{ ...point, path: address() }] }),
    async saveBackdrop(without) {
      const capture = await loadCapture()
      if (!capture) return { status: 0 }
      // `page.isPrivate` says yes everywhere while the overlay is open.
      if ([...page.members].some((routes) => isPrivate(location.href, routes()))) return
      without.remove()
      const dom = capture()
      unshadowed(document).documentElement.append(without)
      if (!dom) return { status: 413 }
      return post(SCREENSHOT_PATH, { completeUrl: address(), width: innerWidth, height: innerHeight, dom })
    },
  }
}
