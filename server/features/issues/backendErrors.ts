import { z } from 'zod'
import { mayOpen } from '../../../protocol/access.js'
import type { BackendError, BackendErrors } from '../../../protocol/issues.js'
import { HOUR_MS, ID_MAX, TRACE_MARGIN_MS } from '../../../protocol/limits.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { epochMs, tidy } from '../../platform/http/typed.js'
import { IS_BACKEND_ERROR } from '../../query/kinds.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import { toRecord } from '../../records/toRecord.js'
import type { Caller } from '../admin/access.js'
import type { Services } from '../host.js'

const ERRORS_MAX = 10

export const traceQuery = z.object({ traceId: z.string().trim().min(1).max(ID_MAX), time: epochMs.pipe(z.number()) })

/** What servers reported under a trace id, in all the projects that the caller may open. */
export async function backendErrors(
  { store, projects, issues }: Services,
  caller: Caller,
  { traceId, time }: z.output<typeof traceQuery>,
): Promise<BackendErrors> {
  const open = (await projects.list()).filter(({ id }) => mayOpen(caller, id))
  // A server's error has its trace id as its session, which is indexed.
  const rows = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records PREWHERE session = {trace:String}
     WHERE project IN {projects:Array(String)} AND ${IS_BACKEND_ERROR} AND time BETWEEN {from:Int64} AND {to:Int64}
       AND intDiv(time, ${HOUR_MS}) BETWEEN intDiv({from:Int64}, ${HOUR_MS}) AND intDiv({to:Int64}, ${HOUR_MS})
     ORDER BY time, id LIMIT 1 BY project, id LIMIT ${ERRORS_MAX}`,
    {
      projects: open.map(({ id }) => id),
      trace: tidy(traceId).toLowerCase(),
      from: time - TRACE_MARGIN_MS,
      to: time + TRACE_MARGIN_MS,
    },
  )

  async function describe(row: RecordRow): Promise<BackendError> {
    const { id, name } = open.find((project) => project.id === row.project)!
    const { catalog } = await issues.current(id)
    const issueId = catalog.resolve(catalog.variants.get(row.fingerprint)?.issue ?? row.fingerprint)
    return { project: { id, name }, issueId, record: toRecord(row) as StoredRecord<'JS_ERROR'> }
  }
  return { backendErrors: await Promise.all(rows.map(describe)) }
}
