import { UPLOAD_TIMEOUT_MS } from '../../protocol/clients.js'
import { SIGNATURE_HEADER, type Envelope } from '../../protocol/wire.js'
import type { Platform } from '../platform.js'

/** The real clock, storage and network. */
export function browserPlatform(): Platform {
  // A wrapper that the page adds later might put its own credentials on our uploads.
  const { fetch } = globalThis
  return {
    clock: {
      now: () => Date.now(),
      elapsed: () => performance.now(),
      after(ms, callback) {
        const timer = setTimeout(callback, ms)
        return () => clearTimeout(timer)
      },
    },
    random: Math.random,
    storage: () => localStorage,
    tabStorage: () => sessionStorage,
    transport: {
      async post(url, body, signature) {
        try {
          const response = await fetch(url, {
            method: 'POST',
            body,
            headers: signature ? { [SIGNATURE_HEADER]: signature } : {},
            referrerPolicy: 'origin',
            signal: AbortSignal.timeout?.(UPLOAD_TIMEOUT_MS),
          })
          if (!response.ok) return { status: response.status, retryAfter: +response.headers.get('retry-after')! }
          // A captive portal's 200 is no acknowledgement, so the status is taken from the envelope.
          const { code, data } = (await response.json()) as Envelope
          return { status: code, data }
        } catch {
          return { status: 0 }
        }
      },
      beacon: (url, body) => navigator.sendBeacon(url, body),
    },
    // An import inherits the nonce of the script that makes it.
    load: (url) => import(/* @vite-ignore */ /* webpackIgnore: true */ url),
  }
}
