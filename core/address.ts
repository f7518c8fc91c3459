import { OVERLAY_MARKER } from '../protocol/clients.js'
import { URL_MAX } from '../protocol/limits.js'
import { redact } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'

const MARKER = RegExp(`${OVERLAY_MARKER}=([^&#]*)&?`)

export function overlayToken(): string | undefined {
  return MARKER.exec(location.href)?.[1]
}

/** An address as it may be recorded. */
export function cleanAddress(address: string): string {
  return redact(cut(address.replace(MARKER, ''), URL_MAX))
}

/** The path and any hash route. Queries, plain anchors and a bare `#/` do not make another page. */
export function currentRoute(): string {
  return location.pathname + (/^#!?\/[^?#]+/.exec(location.hash) || '')
}
