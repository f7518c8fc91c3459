/** Projects, the audit log and ingest counts, as `/api/v1` gives and takes them. */
import type { Change } from './changes.js'
import { DASHBOARD_PROJECT_ID, DEFAULT_PROJECT_ID, SITE_PROJECT_ID } from './projectId.js'
import { SHED_REASONS, type Quota } from './quota.js'
import type { SentrySettings } from './sentry.js'
import type { AgentSettings, ReplayMode } from './settings.js'
import type { UrlTemplates } from './urlTemplates.js'

/** The projects that the first start makes. Until one is renamed, the dashboard translates its name. */
export const BUILT_IN_NAMES: Record<string, string> = {
  [DEFAULT_PROJECT_ID]: 'Default',
  [SITE_PROJECT_ID]: 'Website',
  [DASHBOARD_PROJECT_ID]: 'Dashboard',
}

export interface WebfunnySettings {
  eventProjectId?: string
  points?: Partial<Record<'browsing' | 'click' | 'mouseStop' | 'heatBeat', string | number>>
}

/** What counts as a conversion: an event's point id, and perhaps its field that holds what the conversion is worth. */
export interface Goal {
  event: string
  valueField?: string
}

export interface Project {
  id: string
  name: string
  createdAt: number
  /** Its records are generated sample data. */
  sample: boolean
  /** Origins that may upload, like `https://shop.example.com` or `https://*.example.com`. Empty allows all. */
  origins: string[]
  /** Path patterns that fold addresses into one page or endpoint, like `/blog/:slug` or `/docs/*`. */
  pathRules: string[]
  settings: AgentSettings
  replay: { mode: ReplayMode }
  webfunny?: WebfunnySettings
  sentry?: SentrySettings
  /** Whether country, region and city are worked out for new records. */
  location: boolean
  goal?: Goal
  quota?: Quota
  urlTemplates?: UrlTemplates
  /** The latest time for which collection was switched off. It has no end while that lasts. */
  lastPause?: { from: number; to?: number }
}

/** `PATCH /projects/:id`. `webfunny: null` turns that dialect off, and `null` takes the goal or the quota away. */
export type ProjectChange = Partial<
  Pick<Project, 'name' | 'sample' | 'origins' | 'pathRules' | 'replay' | 'location'>
> & {
  goal?: Goal | null
  quota?: Quota | null
  settings?: Partial<AgentSettings>
  urlTemplates?: UrlTemplates
  webfunny?: WebfunnySettings | null
  sentry?: Pick<SentrySettings, 'enabled'>
}

/** `POST /projects`. Without an id, the next free `monitorN` is given. */
export type NewProject = ProjectChange & { id?: string; name: string }

export interface AuditEntry {
  id: string
  time: number
  actor: string
  action: string
  project: string
  subject: string
  /** Absent where nothing has fields to change, and in entries of the first release. */
  changes?: Change[]
}

export const AUDIT_PAGE_MAX = 1000

/** `GET /audit?limit=&cursor=&q=`, newest first. */
export interface AuditPage {
  entries: AuditEntry[]
  nextCursor: string | null
}

/** Why a whole upload, or one record of it, was not stored. */
export const REFUSAL_REASONS = [
  'unknown-project',
  'origin',
  'signature',
  'too-large',
  'too-deep',
  'malformed',
  'rate-limit',
  'unavailable',
  'not-a-record',
  'unknown-type',
  'missing-field',
  'field-too-large',
  'too-old',
  'private-route',
  'paused',
  'notice',
  'disk-cap',
  'sentry-off',
  'sentry-key',
  ...SHED_REASONS,
] as const

export type RefusalReason = (typeof REFUSAL_REASONS)[number]

export interface IngestCount {
  outcome: 'accepted' | 'repaired' | 'refused' | 'unsupported'
  /** The record type when accepted, the field when repaired, a `RefusalReason` when refused, or else Sentry's item type. */
  reason: string
  /** What to look at: the refused origin, the unknown id, the missing field. */
  detail: string
  count: number
  lastTime: number
}

/** `GET /projects/:id/ingest?from=`: what arrived, with the refusals that named no known project. */
export interface IngestSummary {
  counts: IngestCount[]
  /** The caller's address as the collector sees it, to check the proxy settings. */
  detectedAddress: string
  /** A forwarding header came from a proxy that is not trusted. */
  untrustedProxy: boolean
}
