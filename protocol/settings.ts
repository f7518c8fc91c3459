import { TEXT_MAX } from './limits.js'

export type HttpBodies = 'none' | 'failed' | 'all'
export type ReplayMode = 'off' | 'onError' | 'all'

/** How a project's API says that a call has failed, whatever its status. Fields may be dotted paths. */
export interface ApiResultRule {
  codeField: string
  successValues: string[]
  messageField?: string
  /** Fragments of the addresses whose replies follow the rule. With none, all do. */
  urls?: string[]
}

/** A project's settings for its clients. They can tighten what a page set, and never loosen it. */
export interface AgentSettings {
  /** Off pauses the clients, which ask again after ten minutes. */
  enabled: boolean
  /** Percent of visitors monitored. */
  sampleRate: number
  /** Days for which a visitor's draw is kept. */
  sampleDays: number
  /** Upload period, in ticks of 200 ms. */
  flushTicks: number
  httpBodies: HttpBodies
  bodyLimit: number
  /** Fragments of request and resource addresses to skip. */
  ignoreUrls: string[]
  /** Fragments of error messages to skip. */
  ignoreErrors: string[]
  /** Fragments of page and request addresses on which nothing at all is collected. */
  privateRoutes: string[]
  /** Adds `traceparent` to requests for the page's own origin and for `traceOrigins`. */
  trace: boolean
  traceOrigins: string[]
  /** Only requests whose paths begin with one of these get the header. With none, all do. */
  tracePaths: string[]
  apiResult: ApiResultRule | null
  /** Statuses from 400 up that are routine. Such a call keeps its status, and its `statusResult` is `ok`. */
  expectedStatuses: number[]
  whiteScreen: boolean
}

/** What initCf sends as `c`. */
export interface ClientSettings extends AgentSettings {
  replay: ReplayMode
}

export const DEFAULT_AGENT_SETTINGS: AgentSettings = {
  enabled: true,
  sampleRate: 100,
  sampleDays: 3,
  flushTicks: 40,
  httpBodies: 'failed',
  bodyLimit: 1000,
  ignoreUrls: [],
  ignoreErrors: [],
  privateRoutes: [],
  trace: false,
  traceOrigins: [],
  tracePaths: [],
  apiResult: null,
  expectedStatuses: [],
  whiteScreen: true,
}

/** The least and the greatest value of each numeric setting. */
export const SETTING_RANGES = {
  sampleRate: [0, 100],
  sampleDays: [1, 360],
  flushTicks: [5, 300],
  bodyLimit: [0, TEXT_MAX],
} as const
