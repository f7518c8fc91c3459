/**
 * A report answers one question, and is served at `GET /api/v1/projects/:id/reports/NAME`. For one with SQL of its own:
 *
 * - A resent record stands in the table twice until parts merge. Sums and counts need `FINAL`; `uniqExact`, `min`, `max`
 *   and `argMax` do not. On one visitor's rows, `LIMIT 1 BY id` is faster.
 * - Count views as `uniqExact(view_hash)` over `IS_VIEW`, and people by visitor, not by `user_id`. Group by the hash
 *   columns, which are faster than the keys, but look one key up by its text, which is indexed.
 * - `distinct.ts` counts millions of visitors, and `../records/pages.ts` lists records that may hold pictures.
 * - Name `type`, and `name` where you can, so that the sort key narrows the scan. Read `data` only for the rows shown.
 * - An alias hides the column of the same name throughout the query, WHERE included. NaN comes back as `null`.
 */
import type { FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { Project } from '../../protocol/admin.js'
import type { Clock } from '../platform/clock.js'
import { described } from '../platform/http/described.js'
import { notFound, parse } from '../platform/http/failures.js'
import type { Store } from '../platform/storage/store.js'
import type { Scope } from './range.js'
import { readScope, scopeQuery } from './scope.js'

export interface ReportContext {
  store: Store
  scope: Scope
  project: Project
  now: number
}

export interface Report<Result> {
  (context: ReportContext, query: unknown): Promise<Result>
  params?: z.ZodType
}

export type AnyReport = Report<unknown>

/** The server's side of an area's interface of `ReportShape`s. */
export type ReportsOf<Shapes> = {
  [Name in keyof Shapes]: Shapes[Name] extends { result: infer Result } ? Report<Result> : never
}

/** A report with parameters of its own, which arrive as text in the query. */
export function withParams<Schema extends z.ZodType, Result>(
  schema: Schema,
  run: (context: ReportContext, params: z.output<Schema>) => Promise<Result>,
): Report<Result> {
  const report: Report<Result> = (context, query) => run(context, parse(schema, query))
  return Object.assign(report, { params: schema })
}

const REPORTS = '/projects/:id/reports'

interface Dependencies {
  store: Store
  clock: Clock
  projectOf(request: { params: unknown }): Promise<Project>
}

/** Gives the function by which features add their reports, each as a route. */
export function serveReports(
  api: FastifyInstance,
  { store, clock, projectOf }: Dependencies,
): (reports: Record<string, AnyReport>) => void {
  api.get<{ Params: { name: string } }>(`${REPORTS}/:name`, async (request) => {
    await projectOf(request)
    throw notFound(`report "${request.params.name}"`)
  })

  return (reports) => {
    for (const [name, report] of Object.entries(reports)) {
      const query = report.params ? [scopeQuery, report.params] : scopeQuery
      api.get(`${REPORTS}/${name}`, described(`${name}Report`, { query }), async (request) => {
        const project = await projectOf(request)
        const now = clock.now()
        return report({ store, project, now, scope: readScope(request.query, project, now) }, request.query)
      })
    }
  }
}
