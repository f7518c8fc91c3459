/** The record model that both clients write and every report reads. Times are epoch ms, durations ms. */
import type { VitalAttribution } from './vitals.js'

export type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue }
export type Fields = Record<string, JsonValue>
export type Tags = Record<string, string | number | boolean>

export interface User {
  userId?: string
  nickname?: string
  userType?: string
  userLabel?: string
  remark?: string
}

/** Who and where. These may travel once for a run of records. */
export interface CommonFields extends User {
  /** The visitor key. People are counted by this, never by `userId`. */
  customerKey: string
  sessionId: string
  /** The page-view id. Both clients give one view the same key, so it is counted once. */
  pageKey: string
  completeUrl: string
  /** What the page's router calls this page, like `/product/:slug`. It takes the place of the folded address. */
  pageName?: string
  projectVersion?: string
  env?: string
  tags?: Tags
}

export type LoadType = 'load' | 'reload' | 'route' | 'restore'
export type NewStatus = 'new' | 'returning'
export type InfoType = 'on_error' | 'unhandled_rejection' | 'console_error' | 'captured' | 'react' | 'vue'
export type HttpResult = 'ok' | 'error' | 'network' | 'timeout' | 'cancelled'
export type VitalName = 'LCP' | 'INP' | 'CLS' | 'FCP' | 'TTFB'
export type ErrorLevel = 'fatal' | 'error' | 'warning' | 'log' | 'info' | 'debug'
export type Runtime = 'browser' | 'server'
export type SessionStatus = 'ok' | 'errored' | 'crashed'
export type ConsoleLevel = 'debug' | 'log' | 'info' | 'warn' | 'error'

/** A step that travels inside the error that it led to. */
export interface Breadcrumb {
  /** How long before the error it was. */
  before: number
  message: string
  data?: Fields
}

/** Each record type's own fields. */
export interface RecordFields {
  CUSTOMER_PV: { loadType: LoadType; newStatus: NewStatus; referrer?: string; deviceSize?: string; pageTitle?: string }
  /** A timing that the browser reported as impossible is left out. */
  PAGE_LOAD: {
    firstByte?: number
    domReady?: number
    pageCompleteLoaded?: number
    dns?: number
    tcp?: number
    ssl?: number
    response?: number
    conTrans?: number
    domAnalysis?: number
    resourceLoaded?: number
    effectiveType?: string
    loadType?: LoadType
  }
  /** `leaveType` is 1 after a single page and 2 after several. */
  CUS_LEAVE: { leaveType: number }
  JS_ERROR: {
    infoType: InfoType
    errorName?: string
    simpleErrorMessage?: string
    errorMessage: string
    errorStack?: string
    /** Set by the page to override grouping. */
    fingerprint?: string
    /** Script address to the debug id that the build plugin gave it. */
    debugIds?: Fields
    context?: Fields
    /** The name of the framework's component in which it was thrown. */
    component?: string
    /** The first inner errors of an `AggregateError`, each written as a stack that begins with its name and message. */
    innerErrors?: string[]
    /** How many inner errors there were in all. */
    innerErrorCount?: number
    /**
     * The id of the failed call that the page's HTTP library turned into this error. The two are one incident. For a
     * repeat that was folded, it is the id of a record that is sent: with any other id the error counts by itself.
     */
    callId?: string
    /** Where it ran. Only the errors of Sentry's SDKs have this and the fields below. */
    runtime?: Runtime
    level?: ErrorLevel
    traceId?: string
    breadcrumbs?: Breadcrumb[]
  }
  HTTP_LOG: {
    method: string
    httpUrl: string
    status: number
    statusText?: string
    statusResult: HttpResult
    loadTime: number
    requestText?: string
    responseText?: string
    /** The start of a failed call's body, when `responseText` is the too-long marker. */
    responseHead?: string
    responseSize?: number
    /** The code and message of a reply that breaks the project's `apiResult` rule, or of its first GraphQL error. */
    apiCode?: string
    apiMessage?: string
    /** The name of a GraphQL operation. A batch's names are joined by commas. */
    operation?: string
    /** The length of a GraphQL reply's `errors`. */
    graphqlErrors?: number
    /** Request headers as JSON. Our own agent never sends them. */
    headerText?: string
    traceId?: string
  }
  /** `status` is 0 where the browser does not tell. */
  RESOURCE_LOAD: { sourceUrl: string; elementType: string; status: number }
  ELE_BEHAVIOR: {
    tagName: string
    xPath?: string
    className?: string
    placeholder?: string
    inputValue?: string
    innerText?: string
  }
  /** `screenInfo` is the picture as base64. */
  SCREEN_SHOT: { description: string; screenInfo: string; imgType?: string }
  /** One chunk of a replay. `logContent` is base64 of a JSON array of rrweb events, gzipped or not. */
  VIDEOS_EVENT: { videoId: string; logContent: string; seq?: number; duration?: number; hasSnapshot?: boolean }
  /** A later report of the same vital for the same page view supersedes the earlier one. */
  WEB_VITAL: { name: VitalName; value: number; attribution?: VitalAttribution }
  CSP_VIOLATION: { directive: string; blockedUrl?: string; sourceUrl?: string; line?: number; disposition?: string }
  /** A page that draws after its alarm sends a second record, with `recovered`, under the same page key. */
  WHITE_SCREEN: {
    level: 'likely' | 'suspected'
    elementCount?: number
    blankTime?: number
    covered?: boolean
    recovered?: boolean
  }
  CONSOLE_LOG: { level: ConsoleLevel; content: string }
  /** A step that the page itself noted with `addBreadcrumb`. */
  BREADCRUMB: { message: string; data?: Fields }
  /** How a session of Sentry's SDKs has fared. With `requests`, it stands for that many of a server's requests. */
  SESSION: { status: SessionStatus; requests?: number }
  EVENT: {
    pointId: string | number
    /** The point that reports count it under, where another client has its own id for one of ours. */
    countsAs?: string
    fields: Fields
    pageTitle?: string
    referrer?: string
    newStatus?: NewStatus
  }
}

export type RecordType = keyof RecordFields

/** What a collector in the page reports, before identity and time are added. */
export type RecordDraft<T extends RecordType = RecordType> = { [K in T]: { type: K } & RecordFields[K] }[T]

export interface RecordStamp {
  /** Made by the client. A record is counted once however often it is sent. */
  id: string
  happenTime: number
  /** How many occurrences this record stands for, when a storm was folded into it. Default 1. */
  count?: number
}

export type ClientRecord<T extends RecordType = RecordType> = RecordDraft<T> & RecordStamp & CommonFields

export type DeviceType = 'desktop' | 'mobile' | 'tablet' | 'other'

/** What the collector reads from the user agent. */
export interface Device {
  browserName: string
  browserVersion: string
  /** Name and version, like `iOS 18.1`. */
  os: string
  /** The name alone, like `iOS`. */
  system: string
  deviceName: string
  platform: DeviceType
  isBot: boolean
}

export interface CollectorFields extends Device {
  webMonitorId: string
  count: number
  receivedTime: number
  /** The address without query or plain anchor. */
  simpleUrl: string
  /** Path and hash route with ids folded, like `/merchant/:id`. Reports group by it. */
  pagePath: string
  /** The user agent, on JS errors. */
  browserInfo?: string
  /** Where it came from, as far as that is known: an ISO 3166 code, and names in English. */
  country?: string
  region?: string
  city?: string
}

/** A record as the API returns it: decoded, with `happenTime` corrected for a wrong device clock. */
export type StoredRecord<T extends RecordType = RecordType> = ClientRecord<T> & CollectorFields

export interface RecordsPage {
  records: StoredRecord[]
  nextCursor: string | null
}

/** The name of a browser, system or device that the collector does not know. */
export const UNKNOWN_DEVICE = 'Other'
