/** Finding failed records in the store. */
import type { IssueKind } from '../../../protocol/issues.js'
import { HOUR_MS } from '../../../protocol/limits.js'
import type { RecordType, StoredRecord } from '../../../protocol/records.js'
import { IS_FAILED_REQUEST } from '../../query/faults.js'
import { RECORD_SELECT, toRecord, type RecordRow } from '../../records/recordRow.js'
import type { Store } from '../../platform/storage/store.js'

/** Unlike a report's, this has no range: issues are also looked for over all time. */
const RECOVERED_VIEWS = `SELECT view_hash FROM records
  WHERE project = {project:String} AND type = 'WHITE_SCREEN' AND name = 'recovered'`

/** By the columns that the table is sorted on. A page that drew after its alarm was slow, not blank. */
export const OF_KIND: Record<IssueKind, string> = {
  js: "type = 'JS_ERROR'",
  http: IS_FAILED_REQUEST,
  resource: "type = 'RESOURCE_LOAD'",
  whiteScreen: `(type = 'WHITE_SCREEN' AND name = 'blank' AND view_hash NOT IN (${RECOVERED_VIEWS}))`,
}

export const IS_FAILURE = `(${Object.values(OF_KIND).join(' OR ')})`

export const KIND_OF_TYPE: Partial<Record<RecordType, IssueKind>> = {
  JS_ERROR: 'js',
  HTTP_LOG: 'http',
  RESOURCE_LOAD: 'resource',
  WHITE_SCREEN: 'whiteScreen',
}

export interface Sighting {
  fingerprint: string
  firstSeenAt: number
  firstVersion: string
  /** 0 when only bots have met it. */
  arrivedAt: number
  lastSeenAt: number
}

/** Each fingerprint that occurred from a time on. */
export function sightingsOf(store: Store, project: string, from = 0): Promise<Sighting[]> {
  return store.rows<Sighting>(
    `SELECT fingerprint, min(time) AS firstSeenAt, argMin(version, time) AS firstVersion,
            minIf(received, NOT is_bot) AS arrivedAt, max(time) AS lastSeenAt
     FROM records WHERE project = {project:String} AND ${IS_FAILURE} AND time >= {from:Int64}
     GROUP BY fingerprint ORDER BY firstSeenAt, fingerprint`,
    { project, from },
  )
}

/** The newest record of each fingerprint. Knowing its time spares reading the others. */
export async function lastRecordsOf(
  store: Store,
  project: string,
  sightings: Sighting[],
): Promise<Map<string, StoredRecord>> {
  const rows = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records
     PREWHERE time IN {times:Array(Int64)} AND fingerprint IN {fingerprints:Array(String)}
     WHERE project = {project:String} AND ${IS_FAILURE} AND intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)}
     ORDER BY time DESC, id LIMIT 1 BY fingerprint`,
    {
      project,
      fingerprints: sightings.map(({ fingerprint }) => fingerprint),
      times: sightings.map(({ lastSeenAt }) => lastSeenAt),
      hours: [...new Set(sightings.map(({ lastSeenAt }) => Math.floor(lastSeenAt / HOUR_MS)))],
    },
  )
  return new Map(rows.map((row) => [row.fingerprint, toRecord(row)]))
}
