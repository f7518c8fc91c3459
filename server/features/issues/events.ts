import { joinIncidents } from '../../../protocol/incidents.js'
import type { IssueEvent, IssueOfRecord } from '../../../protocol/issues.js'
import { DAY_MS } from '../../../protocol/limits.js'
import type { RecordType, StoredRecord } from '../../../protocol/records.js'
import type { StackSection } from '../../../protocol/sourcemaps.js'
import { FIELD_RULES } from '../../ingest/fieldTable.js'
import { notFound } from '../../platform/http/failures.js'
import { asTheyHappened } from '../people/steps.js'
import { toRecord } from '../../records/toRecord.js'
import type { Store } from '../../platform/storage/store.js'
import { IS_THROWN_BY_CALL, makesAnyIssue } from '../../query/kinds.js'
import { IN_RANGE } from '../../query/range.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import type { ErrorFields } from '../../records/reading.js'
import type { Variant } from './catalog.js'
import type { Workspace } from './discover.js'
import { IN_PROJECT } from './failures.js'
import { recordsOf } from './figures.js'
import { callBehind, withThrown } from './incidents.js'
import type { MappedSection } from './symbolicate.js'

const STEPS_SHOWN = 20
const STEP_TYPES: RecordType[] = [
  'CUSTOMER_PV',
  'ELE_BEHAVIOR',
  'HTTP_LOG',
  'RESOURCE_LOAD',
  'JS_ERROR',
  'CSP_VIOLATION',
  'WHITE_SCREEN',
  'CONSOLE_LOG',
  'BREADCRUMB',
]

/** One of an issue's records, by its id or as `latest`. Throws a 404. */
export async function findEvent({ store, project }: Workspace, variants: Variant[], id: string): Promise<StoredRecord> {
  const own = recordsOf(variants, IN_PROJECT)
  const where = `project = {project:String} AND ${own}`
  const params = { project, id }
  const [found] = await store.rows<{ id: string; time: number }>(
    `SELECT id, time FROM records WHERE ${where} ${id === 'latest' ? '' : 'AND id = {id:String}'}
     ORDER BY time DESC, id LIMIT 1`,
    params,
  )
  const [row] = found
    ? await store.rows<RecordRow>(
        `SELECT ${RECORD_SELECT} FROM records WHERE ${IN_RANGE} AND ${where} AND id = {id:String} LIMIT 1`,
        { ...params, id: found.id, from: found.time, to: found.time + 1 },
      )
    : []
  if (!row) throw notFound(`event "${id}" in this issue`)
  return toRecord(row)
}

/** The issue that a failed record belongs to. Throws a 404. */
export async function issueOfRecord(space: Workspace, id: string, time: number): Promise<IssueOfRecord> {
  const { store, project, catalog } = space
  const [row] = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records
     WHERE ${IN_RANGE} AND (${makesAnyIssue()} OR ${IS_THROWN_BY_CALL}) AND id = {id:String} LIMIT 1`,
    { project, id, from: time, to: time + 1 },
  )
  const call = row && (await callBehind(store, toRecord(row)))
  if (call) return { ...(await issueOfRecord(space, call.id, call.happenTime)), event: call.id }
  const variant = row && catalog.variants.get(row.fingerprint)
  if (!variant) throw notFound(`failed record "${id}" at that time`)
  return { id: catalog.resolve(variant.issue) }
}

/** The last records of some types that a session made up to an event, oldest first. */
export async function stepsBefore(
  store: Store,
  event: StoredRecord,
  types: RecordType[],
  limit: number,
  readable = 'true',
): Promise<StoredRecord[]> {
  const rows = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records
     WHERE ${IN_RANGE} AND type IN {types:Array(String)} AND visitor = {visitor:String}
       AND session = {session:String} AND id != {id:String} AND ${readable}
     ORDER BY ${asTheyHappened('DESC')} LIMIT 1 BY id LIMIT {limit:UInt32}`,
    {
      project: event.webMonitorId,
      from: event.happenTime - DAY_MS,
      to: event.happenTime + 1,
      visitor: event.customerKey,
      session: event.sessionId,
      id: event.id,
      types,
      limit,
    },
  )
  return rows.map(toRecord).reverse()
}

/** The steps that an error brought with it, as records of their own. */
function carriedSteps(error: StoredRecord): StoredRecord<'BREADCRUMB'>[] | undefined {
  if (error.type !== 'JS_ERROR' || !error.breadcrumbs?.length) return undefined
  const own = Object.keys(FIELD_RULES.JS_ERROR)
  const common = Object.fromEntries(Object.entries(error).filter(([field]) => !own.includes(field))) as StoredRecord
  return error.breadcrumbs.slice(-STEPS_SHOWN).map(({ before = 0, message = '', data }, index) => ({
    ...common,
    type: 'BREADCRUMB',
    id: `${error.id}.${index}`,
    happenTime: error.happenTime - before,
    message,
    data,
  }))
}

/** An error, then each of its inner errors as an error of its own. */
function withInner({ innerErrors = [], ...error }: ErrorFields): ErrorFields[] {
  return [
    error,
    ...innerErrors.map((errorStack) => ({ ...error, errorStack, errorMessage: errorStack.split('\n')[0]! })),
  ]
}

function shown(stack: MappedSection[]): StackSection[] {
  return stack.map(({ heading, frames }) => ({ heading, frames: frames.map(({ revision, ...frame }) => frame) }))
}

export async function describeEvent(
  { store, symbolicator }: Workspace,
  found: StoredRecord,
  readable: string,
): Promise<IssueEvent> {
  const [record, steps] = await Promise.all([
    withThrown(store, found),
    carriedSteps(found) ?? stepsBefore(store, found, STEP_TYPES, STEPS_SHOWN, readable),
  ])
  const error = record.type === 'JS_ERROR' ? record : record.thrown
  const [stack = [], ...innerStacks] = (await symbolicator.stacksOf(error ? withInner(error) : [])).map(shown)
  return { record, stack, innerStacks, steps: joinIncidents(steps.filter(({ id }) => id !== error?.id)) }
}
