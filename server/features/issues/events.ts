import type { IssueEvent } from '../../../protocol/issues.js'
import { DAY_MS } from '../../../protocol/limits.js'
import type { RecordType, StoredRecord } from '../../../protocol/records.js'
import { notFound } from '../../platform/http/failures.js'
import { asTheyHappened } from '../people/steps.js'
import { toRecord } from '../../records/toRecord.js'
import type { Store } from '../../platform/storage/store.js'
import { IN_RANGE } from '../../query/range.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import type { Variant } from './catalog.js'
import type { Workspace } from './discover.js'
import { IN_AN_ISSUE, IN_PROJECT } from './failures.js'
import { recordsOf } from './figures.js'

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
]

/** One of an issue's records, by its id or as `latest`. Throws a 404. */
export async function findEvent({ store, project }: Workspace, variants: Variant[], id: string): Promise<StoredRecord> {
  const own = recordsOf(variants, IN_PROJECT)
  const where = `project = {project:String} AND ${own.sql}`
  const params = { project, id, ...own.params }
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

/** The id of the issue that a failed record belongs to. Throws a 404. */
export async function issueOfRecord({ store, project, catalog }: Workspace, id: string, time: number): Promise<string> {
  const [row] = await store.rows<{ fingerprint: string }>(
    `SELECT fingerprint FROM records WHERE ${IN_RANGE} AND ${IN_AN_ISSUE} AND id = {id:String} LIMIT 1`,
    { project, id, from: time, to: time + 1 },
  )
  const variant = row && catalog.variants.get(row.fingerprint)
  if (!variant) throw notFound(`failed record "${id}" at that time`)
  return catalog.resolve(variant.issue)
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

export async function describeEvent(
  { store, symbolicator }: Workspace,
  record: StoredRecord,
  readable: string,
): Promise<IssueEvent> {
  const [[stack = []], steps] = await Promise.all([
    symbolicator.stacksOf(record.type === 'JS_ERROR' ? [record] : []),
    stepsBefore(store, record, STEP_TYPES, STEPS_SHOWN, readable),
  ])
  return {
    record,
    stack: stack.map(({ heading, frames }) => ({ heading, frames: frames.map(({ revision, ...frame }) => frame) })),
    steps,
  }
}
