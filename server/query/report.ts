import type { FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { Project } from '../../protocol/admin.js'
import type { Clock } from '../platform/clock.js'
import { notFound, parse } from '../platform/http/failures.js'
import type { Store } from '../platform/storage/store.js'
import type { Scope } from './range.js'
import { readScope } from './scope.js'

export interface ReportContext {
  store: Store
  scope: Scope
  project: Project
  now: number
}

export type Report<Result> = (context: ReportContext, query: unknown) => Promise<Result>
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
  return (context, query) => run(context, parse(schema, query))
}

interface Dependencies {
  store: Store
  clock: Clock
  projectOf(request: { params: unknown }): Promise<Project>
}

/** Adds the route for all reports, and gives the function by which features add theirs. */
export function serveReports(
  api: FastifyInstance,
  { store, clock, projectOf }: Dependencies,
): (reports: Record<string, AnyReport>) => void {
  const known = new Map<string, AnyReport>()

  api.get<{ Params: { name: string } }>('/projects/:id/reports/:name', async (request) => {
    const project = await projectOf(request)
    const report = known.get(request.params.name)
    if (!report) throw notFound(`report "${request.params.name}"`)
    const now = clock.now()
    return report({ store, project, now, scope: readScope(request.query, project, now) }, request.query)
  })

  return (reports) => {
    for (const [name, report] of Object.entries(reports)) {
      if (known.has(name)) throw new Error(`Two reports are named ${name}`)
      known.set(name, report)
    }
  }
}
