import { BEACON_ALLOWANCE_BYTES, BEACON_FLIGHT_MS } from '../protocol/clients.js'
import type { Platform } from './platform.js'
import { registry } from './registry.js'

interface InFlight {
  bytes: number
  until: number
}

/**
 * Sends a beacon if the page's one allowance has room for it, and tells whether it went. A beacon may take half of what
 * is left, so that the last queue to be asked still gets a share.
 */
export function sendBeacon({ clock, transport }: Platform, url: string, body: string): boolean {
  const shared = registry<InFlight>()
  const inFlight = shared.beacons && shared.beacons.until > clock.elapsed() ? shared.beacons.bytes : 0
  const bytes = new TextEncoder().encode(body).length
  if (bytes > (BEACON_ALLOWANCE_BYTES - inFlight) / 2 || !transport.beacon(url, body)) return false
  shared.beacons = { bytes: inFlight + bytes, until: clock.elapsed() + BEACON_FLIGHT_MS }
  return true
}
