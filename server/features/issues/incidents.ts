/** Finding the other half of an incident in the store. */
import { callIdOf, joinIncidents, type Step } from '../../../protocol/incidents.js'
import type { StoredRecord } from '../../../protocol/records.js'
import type { Store } from '../../platform/storage/store.js'
import { ALARMS, CALL_ID, IS_THROWN_BY_CALL } from '../../query/kinds.js'
import { NEAR_RANGE } from '../../query/range.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import { toRecord } from '../../records/toRecord.js'

async function inSessionOf(store: Store, record: StoredRecord, where: string, id: string): Promise<StoredRecord[]> {
  const { webMonitorId: project, customerKey: visitor, sessionId: session, happenTime } = record
  const rows = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records
     WHERE ${NEAR_RANGE} AND visitor = {visitor:String} AND session = {session:String} AND ${where}
     ORDER BY time, id LIMIT 1`,
    { project, visitor, session, id, from: happenTime, to: happenTime },
  )
  return rows.map(toRecord)
}

/** A failed call with the error that it was thrown as. Any other record is given back as it is. */
export async function withThrown(store: Store, record: StoredRecord): Promise<Step> {
  if (record.type !== 'HTTP_LOG') return record
  const errors = await inSessionOf(store, record, `${IS_THROWN_BY_CALL} AND ${CALL_ID} = {id:String}`, record.id)
  return joinIncidents([record, ...errors])[0]!
}

/** The failed call that an error came of, if it is stored. */
export async function callBehind(store: Store, error: StoredRecord): Promise<StoredRecord | undefined> {
  const id = callIdOf(error)
  return id ? (await inSessionOf(store, error, `${ALARMS.http} AND id = {id:String}`, id))[0] : undefined
}
