import { attempt } from '../../core/guard.js'
import { OVERLAY_MARKER } from '../../protocol/clients.js'
import type { OverlayGrant } from '../../protocol/heatmaps.js'
import type { TrackerHost } from '../host.js'

const MARKER = RegExp(`([?&#])${OVERLAY_MARKER}=[^&#]*(&?)`)

export function unmarked(address: string): string {
  return address.replace(MARKER, (_all, before: string, more: string) => more && before)
}

/** What a token says of itself. Only the server can tell whether that is true. */
export function readGrant(token: string): Partial<OverlayGrant> {
  return attempt(() => JSON.parse(atob(token.split('.')[0]!.replace(/-/g, '+').replace(/_/g, '/')))) ?? {}
}

/** Keeps the overlay open across links that load another page of the same origin. */
export function carryMarker(host: TrackerHost): void {
  const follow = (event: MouseEvent) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement)
    const isPlain = !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.shiftKey
    if (!isPlain || link?.origin !== location.origin || link.target || link.download || MARKER.test(link.href)) return
    event.preventDefault()
    const address = new URL(link.href)
    address.search += `${address.search && '&'}${OVERLAY_MARKER}=${host.token}`
    location.assign(address)
  }
  addEventListener('click', follow)
  host.onStop(() => removeEventListener('click', follow))
}
