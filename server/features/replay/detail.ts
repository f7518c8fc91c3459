import { MINUTE_MS } from '../../../protocol/limits.js'
import type { ReplayDetail } from '../../../protocol/replay.js'
import { IS_STEP, asTheyHappened, toSteps } from '../people/steps.js'
import type { Store } from '../../platform/storage/store.js'
import { IN_RANGE } from '../../query/range.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import { CHUNKS, isOf, summariseReplays } from './list.js'

const RECORDS_MAX = 2000
/** What happened just before the recording began often explains it. */
const MARGIN_MS = MINUTE_MS

export async function replayDetail(
  store: Store,
  project: string,
  id: string,
  readable: string,
): Promise<ReplayDetail | undefined> {
  const [span] = await store.rows<{ first: number; last: number }>(
    `SELECT min(time) AS first, max(time + toInt64(value)) AS last FROM records
     WHERE ${CHUNKS} AND target = {id:String} GROUP BY target`,
    { project, id },
  )
  if (!span) return undefined
  const range = { project, from: span.first - MARGIN_MS, to: span.last + MARGIN_MS }
  const [found] = await summariseReplays(store, 'target = {id:String}', { ...range, id, limit: 1 })
  if (!found) return undefined

  const { viewKeys, ...replay } = found
  // Past the limit, failures are the ones to keep.
  const rows = await store.rows<RecordRow>(
    `SELECT * FROM (
       SELECT ${RECORD_SELECT} FROM records
       WHERE ${IN_RANGE} AND visitor = {visitor:String} AND page_key IN {viewKeys:Array(String)} AND ${IS_STEP}
         AND ${readable}
       ORDER BY failed DESC, time, id LIMIT 1 BY id LIMIT ${RECORDS_MAX}
     ) ORDER BY ${asTheyHappened('ASC')}`,
    { ...range, visitor: replay.customerKey, viewKeys },
  )
  return { ...replay, records: toSteps(rows.filter((row) => isOf(replay, row.user_id))) }
}
