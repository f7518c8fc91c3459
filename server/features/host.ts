/**
 * What a feature is handed. The conventions that features share:
 *
 * - A route checks its input with `parse` and fails by throwing an `HttpError`. `platform/http/typed.ts` has schemas for
 *   what people type, and an edit goes through `editDocument`. Requests are never logged.
 * - A route that spans projects and is open to more than their admins narrows its reply with `mayOpen`.
 * - Routes are declared at the root. Redirects, cookies and links start from `platform/http/links.ts`, since the server
 *   may be under a path.
 * - Uploads are stored through `ingest.accept`. A feature that copies a record's text joins `hooks.erase` or `erased`.
 * - A kind of document that grants access belongs in `CREDENTIALS`, and one that describes a running server in `isLocal`,
 *   both in `operations/restoreDocuments.ts`.
 * - Alerts and digests leave through `app.alertSender`, which keeps to the pace that each address allows.
 */
import type { FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { Project } from '../../protocol/admin.js'
import type { Accounts } from './admin/accounts.js'
import type { Audit } from './admin/audit.js'
import type { Credentials } from './admin/credentials.js'
import type { Projects } from './admin/projects.js'
import type { Clock } from '../platform/clock.js'
import type { Gate } from '../ingest/gate.js'
import type { IngestHooks } from '../ingest/hooks.js'
import type { Ingest } from '../ingest/ingest.js'
import type { Issues } from './issues/issues.js'
import type { Log } from '../platform/log.js'
import type { Scope } from '../query/range.js'
import type { AnyReport } from '../query/report.js'
import type { Settings } from '../platform/settings.js'
import type { Store } from '../platform/storage/store.js'

export interface Services {
  store: Store
  clock: Clock
  settings: Settings
  log: Log
  projects: Projects
  accounts: Accounts
  credentials: Credentials
  audit: Audit
  ingest: Ingest
  gate: Gate
  hooks: IngestHooks
  issues: Issues
}

export interface FeatureHost extends Services {
  /** The root, for public routes. */
  app: FastifyInstance
  /** Under `/api/v1`, behind sign-in. */
  api: FastifyInstance
  /** Routes that pages on any origin call: CORS, rate limit, gzip, size and depth limits, `{code, msg, data}` failures. */
  uploads: FastifyInstance
  /** The project named by the route's `:id`, or a 404. */
  projectOf(request: { params: unknown }): Promise<Project>
  /**
   * The scope of a list. If the query names a measure, an event, an endpoint or an issue, it is narrowed `only` to the
   * records behind that.
   */
  listScope(request: { params: unknown }, query: unknown): Promise<Scope>
  /** The schemas by which `listScope` reads a query. */
  listScopeQuery: z.ZodType[]
  addReports(reports: Record<string, AnyReport>): void
  /** Runs background work until the server closes. A failed run is logged under `name`, and the next still comes. */
  every(ms: number, name: string, task: () => Promise<void>): void
  /** Whether this collector is, just now, the one that does what only one of those on a store should do. */
  leads(): boolean
}

/** One area of the product: it adds its routes, reports and background work. */
export type Feature = (host: FeatureHost) => void | Promise<void>

declare module 'fastify' {
  interface FastifyInstance {
    services: Services
  }
}
