import { UPLOAD_TIMEOUT_MS } from '../../protocol/clients.js'
import { SIGNATURE_HEADER, type Envelope } from '../../protocol/wire.js'
import type { Platform } from '../platform.js'
import { cookiesOf } from './cookies.js'
import { realClock } from './realClock.js'

/** The real clock, storage and network. */
export function browserPlatform(): Platform {
  // A wrapper that the page adds later might put its own credentials on our uploads.
  const { fetch } = window
  return {
    clock: realClock,
    // Crawlers, and some pages, replace `Math.random` with a seeded one, which would give every visitor the same ids.
    random: () => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32,
    storage: () => localStorage,
    tabStorage: () => sessionStorage,
    cookies: cookiesOf,
    transport: {
      async post(url, body, signature) {
        const controller = new AbortController()
        const cancelTimeout = realClock.after(UPLOAD_TIMEOUT_MS, () => controller.abort())
        try {
          const response = await fetch(url, {
            method: 'POST',
            body,
            headers: signature ? { [SIGNATURE_HEADER]: signature } : {},
            referrerPolicy: 'origin',
            signal: controller.signal,
          })
          if (!response.ok) return { status: response.status, retryAfter: +response.headers.get('retry-after')! }
          // A captive portal's 200 is no acknowledgement, so the status is taken from the envelope.
          const { code, data } = (await response.json()) as Envelope
          return { status: code, data }
        } catch {
          return { status: 0 }
        } finally {
          cancelTimeout()
        }
      },
      beacon: (url, body) => navigator.sendBeacon(url, body),
    },
    // An import inherits the nonce of the script that makes it.
    load: (url) => import(/* @vite-ignore */ /* webpackIgnore: true */ url),
  }
}
