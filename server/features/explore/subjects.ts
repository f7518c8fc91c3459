import type { Project } from '../../../protocol/admin.js'
import type { Narrowing, PlainMeasure, Subject } from '../../../protocol/reports/explore.js'
import { NARROWINGS } from '../../../protocol/reports/explore.js'
import { parse } from '../../platform/http/failures.js'
import type { Scope } from '../../query/range.js'
import { readScope, scopeQuery } from '../../query/scope.js'
import type { Services } from '../host.js'
import { planOf } from './plans.js'
import { listSubject } from './question.js'

const IMPLIED: Record<Narrowing, PlainMeasure> = { event: 'events', endpoint: 'requests', issue: 'errors' }

export const narrowedScopeQuery = [scopeQuery, listSubject]

/** The scope of a list, narrowed to the records behind the figure that its query names, if any. */
export async function narrowedScope(
  { store, issues, clock }: Services,
  project: Project,
  query: unknown,
): Promise<Scope> {
  const scope = readScope(query, project, clock.now())
  const { measure, ...given } = parse(listSubject, query)
  const subjects: Subject[] = measure
    ? [{ measure, ...given }]
    : NARROWINGS.flatMap((name) => (given[name] ? { measure: IMPLIED[name], [name]: given[name] } : []))
  if (!subjects.length) return scope
  const plans = await Promise.all(subjects.map((subject) => planOf({ store, issues, scope }, subject)))
  return { ...scope, only: plans.map(({ behind }) => `(${behind})`) }
}
