/** Taking what Sentry's SDKs send. */

export interface SentrySettings {
  enabled: boolean
  /** What `Sentry.init` takes. The API gives it while `enabled`, and it is never stored. */
  dsn?: string
}

export const SENTRY_AUTH_HEADER = 'x-sentry-auth'
export const SENTRY_LIMITS_HEADER = 'x-sentry-rate-limits'

export const ENVELOPE_MAX_ITEMS = 1000
/** Deeper than our own uploads may be, since an application chooses its own `normalizeDepth`. */
export const ENVELOPE_MAX_DEPTH = 64
