import type { CommonFields } from './records.js'

export const MONITOR_INIT_PATH = '/wfMonitor/initCf'
export const MONITOR_UPLOAD_PATH = '/wfMonitor/upLogs'
export const MONITOR_DEBUG_PATH = '/wfMonitor/upDLog'
export const TRACKER_INIT_PATH = '/wfEvent/initCf'
export const TRACKER_UPLOAD_PATH = '/wfEvent/upEvents'
export const SIGNATURE_HEADER = 'wf-signature'

export const WIRE_VERSION = 1

/** What `navigator.userAgentData` tells that a frozen user agent hides. */
export interface ClientHints {
  model?: string
  platformVersion?: string
}

/**
 * An upload is a JSON array, gzipped or not, under any content type: a head, then records.
 * A record takes the common fields that it lacks from the nearest head before it, so a later head
 * (`wp` and common fields only) starts a run from another page view or user.
 */
export interface BatchHead extends Partial<CommonFields> {
  /** The version mark, which tells our uploads from Webfunny's. */
  wp: typeof WIRE_VERSION
  webMonitorId: string
  /** The device's clock at this attempt, from which the collector corrects record times. */
  sentAt: number
  /** For a beacon, which cannot set the header. */
  signature?: string
  /** Set when some of these records may have been sent before. */
  resent?: boolean
  hints?: ClientHints
}

/** Top-level strings travel as base64 of their UTF-8, except these. Nested objects travel as they are. */
export const PLAIN_FIELDS: readonly string[] = [
  'id',
  'type',
  'webMonitorId',
  'signature',
  'customerKey',
  'sessionId',
  'pageKey',
  'method',
  'statusResult',
  'traceId',
  'logContent',
  'screenInfo',
]

/** Every upload route answers so, with `code` equal to the HTTP status. */
export interface Envelope<Data = unknown> {
  code: number
  msg: string
  data: Data
}

/** Switches for one user. They ride on initCf and on the reply to each of the agent's uploads. */
export interface Switches {
  /** Remote debug. */
  connect?: 'on' | 'off'
  /** The on-page console panel. */
  vconsole?: 'on' | 'off'
  /** A recording requested for this user. */
  videos?: { videoId: string; createdAt: number }
}

export interface MonitorInitReply extends Switches {
  signature: string
  /** `ClientSettings` as JSON. */
  c: string
}

/** An element that was named in the dashboard. */
export interface VisualPoint {
  pointId: string
  xPath: string
  eventType: 'click' | 'exposure'
  /** The page it applies to, or none for all pages. */
  path?: string
}

export interface TrackerInitReply {
  signature: string
  /** `ClientSettings` as JSON. */
  c: string
  marquee?: VisualPoint[]
  /** The chance, from 0 to 1, that a view should offer a snapshot of its page as a heat-map backdrop. */
  snapshots?: number
}

/**
 * The `data` of a 200 to an upload. Other statuses: 401, renew the signature and resend; 429 and 5xx,
 * resend after `Retry-After`; 400, 403, 404 and 413, resending the same batch cannot help.
 */
export interface UploadReply extends Switches {
  accepted: number
  refused: number
  /** The project collects nothing at present. Call initCf, whose settings say so too. */
  paused?: true
}
