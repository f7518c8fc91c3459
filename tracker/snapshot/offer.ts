import { stringify } from '../../core/json.js'
import { lazyBundle } from '../../core/lazy.js'
import type { View } from '../../core/page.js'
import {
  SNAPSHOT_OFFER_PATH,
  SNAPSHOT_QUIET_MS,
  SNAPSHOT_UPLOAD_PATH,
  SNAPSHOT_WAIT_MAX_MS,
  widthClassOf,
  type SnapshotOffer,
} from '../../protocol/heatmaps.js'
import type { SnapshotBundle, TrackerHost } from '../host.js'
import type { Capture } from './capture.js'

/** Resolves once the page has stopped changing, or has had long enough to. It never does if the tracker stops. */
function settled(host: TrackerHost): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      cancelQuiet()
      cancelLimit()
      disconnect()
      resolve()
    }
    const observer = new MutationObserver(() => {
      cancelQuiet()
      cancelQuiet = host.after(SNAPSHOT_QUIET_MS, finish)
    })
    let cancelQuiet = host.after(SNAPSHOT_QUIET_MS, finish)
    const cancelLimit = host.after(SNAPSHOT_WAIT_MAX_MS, finish)
    const disconnect = host.onStop(() => observer.disconnect())
    observer.observe(document, { subtree: true, childList: true })
  })
}

/** Asks the collector whether it wants this page. Only a yes downloads rrweb. */
export const startOffers: SnapshotBundle = (host) => {
  const { page, link, options } = host
  const loadCapture = lazyBundle<Capture>('capture', host)
  const answered = new Set<string>()

  const isCollectable = (view: View) =>
    host.isLive() && !page.isPrivate() && page.view().common.pageKey === view.common.pageKey

  const describe = (view: View): SnapshotOffer => ({
    projectId: options.project,
    ...view.common,
    userId: page.user()?.userId,
    projectVersion: options.version,
    width: innerWidth,
    height: innerHeight,
  })

  return async (view) => {
    const key = `${widthClassOf(innerWidth)} ${view.route}`
    if (answered.has(key) || !isCollectable(view)) return
    const { data } = await link.send<{ wanted: boolean }>(SNAPSHOT_OFFER_PATH, () => stringify(describe(view)))
    if (!data?.wanted) return answered.add(key)
    const [capture] = await Promise.all([loadCapture(), settled(host)])
    if (!capture || !isCollectable(view)) return
    answered.add(key)
    const dom = capture()
    const body = dom && stringify({ ...describe(view), dom })
    await link.send(SNAPSHOT_UPLOAD_PATH, () => body)
  }
}
