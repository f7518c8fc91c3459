/** Heat maps, their backdrops, and the elements that are tracked from them. */
import { DAY_MS, MINUTE_MS } from './limits.js'
import type { CommonFields } from './records.js'
import type { ReportShape } from './reports/scope.js'
import type { VisualPoint } from './wire.js'

export const HEATMAP_PATH = '/wfEvent/buryPointCard/getHeatMapPerData'
export const HEATMAP_PIXELS_PATH = '/wfEvent/buryPointCard/getHeatMapStatisticData'
export const POINT_CREATE_PATH = '/wfEvent/buryPointVisualTracking/create'
export const SCREENSHOT_PATH = '/wfEvent/screenShot/upload'
export const SNAPSHOT_OFFER_PATH = '/wfEvent/snapshot/offer'
export const SNAPSHOT_UPLOAD_PATH = '/wfEvent/snapshot/upload'

export const HEAT_KINDS = ['click', 'stay', 'scroll', 'rage', 'dead'] as const
export type HeatKind = (typeof HEAT_KINDS)[number]

export const WIDTH_CLASSES = ['desktop', 'tablet', 'phone'] as const
export type WidthClass = (typeof WIDTH_CLASSES)[number]

export const TABLET_MIN_WIDTH = 768
export const DESKTOP_MIN_WIDTH = 1024

export function widthClassOf(width: number): WidthClass {
  return width >= DESKTOP_MIN_WIDTH ? 'desktop' : width >= TABLET_MIN_WIDTH ? 'tablet' : 'phone'
}

export const HEATMAP_PAGES_MAX = 500
export const HEATMAP_ELEMENTS_MAX = 300
/** Places inside an element are merged on a grid of this many cells a side. */
export const SPOT_GRID = 24
export const TRACKED_MAX = 200
export const XPATH_MAX = 1000
export const OVERLAY_TOKEN_MS = 30 * MINUTE_MS

/** The serialised page, in UTF-16 units. */
export const SNAPSHOT_MAX_SIZE = 2_000_000
export const SNAPSHOT_MAX_ELEMENTS = 10_000
export const SNAPSHOT_MAX_DEPTH = 200
export const SNAPSHOTS_PER_PROJECT = 1500
/** As stored, gzipped. */
export const SNAPSHOT_BYTES_PER_PROJECT = 200_000_000
/** A page is serialised once it has been still for this long, or has had `SNAPSHOT_WAIT_MAX_MS` to settle. */
export const SNAPSHOT_QUIET_MS = 500
export const SNAPSHOT_WAIT_MAX_MS = 3000
export const SNAPSHOT_FRESH_MS = DAY_MS
/** A visitor on another release may replace a snapshot once it is this old. */
export const SNAPSHOT_RELEASE_MS = 10 * MINUTE_MS
/** One that an admin took from the live page stands this long. */
export const SNAPSHOT_PINNED_MS = 30 * DAY_MS

/** A place as fractions of its element's box, and the clicks or milliseconds spent there. */
export type Spot = [x: number, y: number, weight: number]

export interface HeatElement {
  xPath: string
  /** Its latest visible text, masked. */
  text: string
  /** From 0 to 100: its share of the map's events or, for mouse stays, of their time. */
  percentage: number
  count: number
  userCount: number
  /** Milliseconds in all. 0 unless the map is of mouse stays. */
  stayTime: number
  spots: Spot[]
  /** For rage and dead clicks: the latest one, to find its replay. The live overlay is not told. */
  latest?: { session: string; view: string; time: number }
}

export interface Heatmap {
  page: string
  kind: HeatKind
  /** Events or, for a scroll map, page views. */
  total: number
  visitors: number
  /** `total` for each width, whichever was asked for. */
  widths: Record<WidthClass, number>
  /** The greatest share first. Empty for a scroll map. */
  pathList: HeatElement[]
  /** For a scroll map: at each index from 0 to 100, the views that saw that percent of the page. */
  reach: number[]
}

export interface HeatmapPage {
  page: string
  /** The latest address, without its query. */
  url: string
  views: number
  visitors: number
  clicks: number
  /** Clicks from phones, by user agent. */
  phoneClicks: number
  rageClicks: number
  deadClicks: number
}

/** An element that was named and so became an event. `path` is a folded page. */
export interface TrackedElement extends VisualPoint {
  name: string
  /** Paths that it had before it was picked again. Their clicks still count. */
  formerXPaths: string[]
  createdAt: number
  createdBy: string
}

export type NewTrackedElement = Pick<TrackedElement, 'name' | 'xPath' | 'eventType' | 'path'>

export const TRACKED_WATCH_MS = 30 * DAY_MS

/** `lost`: the page is still viewed, but the element's events have stopped. `silent`: it has had none lately. */
export type TrackedStatus = 'ok' | 'lost' | 'silent'

export interface TrackedSummary extends TrackedElement {
  count: number
  userCount: number
  status: TrackedStatus
  /** Like `status`, this looks back `TRACKED_WATCH_MS` from now, whatever the range. */
  lastSeen: number | null
}

export interface HeatmapReports {
  heatmapPages: ReportShape<HeatmapPage[]>
  /** Without `width`, all widths together. */
  heatmap: ReportShape<Heatmap, { page: string; kind?: HeatKind; width?: WidthClass }>
  trackedElements: ReportShape<TrackedSummary[]>
}

/** A node of rrweb's serialised DOM, with the fields that a backdrop keeps. */
export interface SnapshotNode {
  type: number
  id: number
  tagName?: string
  attributes?: Record<string, string | number | boolean>
  childNodes?: SnapshotNode[]
  textContent?: string
  compatMode?: string
  isSVG?: boolean
  isShadow?: boolean
  isShadowHost?: boolean
}

/** Asks whether a page is wanted. `width` and `height` are the viewport's. */
export interface SnapshotOffer extends Partial<CommonFields> {
  projectId: string
  completeUrl: string
  width: number
  height: number
}

export interface Backdrop {
  page: string
  url: string
  width: number
  height: number
  time: number
  /** Taken by an admin from the live page. */
  pinned: boolean
  /** A document whose only child is its `html` element. */
  dom: SnapshotNode
}

export interface HeatmapSettings {
  /** Whether visitors' browsers are asked for snapshots. */
  snapshots: boolean
}

/** What a token for the live overlay allows. It is the token's first part, as base64url JSON. */
export interface OverlayGrant {
  project: string
  origin: string
  actor: string
  /** These tell the actor from another token or a later account of the same name. */
  tokenId?: string
  since?: number
  canTrack: boolean
  expires: number
  language: 'en' | 'zh'
  /** The dashboard's range and filters. */
  scope: Record<string, string | number>
}

export interface OverlayHeatmap extends Heatmap {
  pointId: string
  /** The tracked elements that apply to this page. */
  tracked: TrackedElement[]
}
