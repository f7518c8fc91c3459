/** Finding failed records in the store. */
import type { IssueKind } from '../../../protocol/issues.js'
import { HOUR_MS } from '../../../protocol/limits.js'
import type { RecordType, StoredRecord } from '../../../protocol/records.js'
import { toRecord } from '../../records/toRecord.js'
import type { Store } from '../../platform/storage/store.js'
import { IS_ALARM, makesAnyIssue } from '../../query/kinds.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'
import { DAY } from './days.js'

/** For a query that has no range, since issues are also looked for over all time. */
export const IN_PROJECT = 'project = {project:String}'
export const IN_AN_ISSUE = makesAnyIssue(IN_PROJECT)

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

/** Each fingerprint that occurred on some UTC days, or else ever. */
export function sightingsOf(store: Store, project: string, days?: number[]): Promise<Sighting[]> {
  const on = (list: string): string => (days ? `${IN_PROJECT} AND ${DAY} IN {${list}:Array(Int64)}` : IN_PROJECT)
  return store.rows<Sighting>(
    `SELECT fingerprint, min(time) AS firstSeenAt, argMin(version, time) AS firstVersion,
            minIf(received, NOT is_bot) AS arrivedAt, max(time) AS lastSeenAt
     FROM records WHERE ${on('days')} AND ${makesAnyIssue(on('around'))}
     GROUP BY fingerprint ORDER BY firstSeenAt, fingerprint`,
    { project, days, around: days?.flatMap((day) => [day - 1, day, day + 1]) },
  )
}

/** The newest record of each fingerprint, with its `target` column. Knowing its time spares reading the others. */
export async function lastRecordsOf(
  store: Store,
  project: string,
  sightings: Sighting[],
): Promise<Map<string, { record: StoredRecord; target: string }>> {
  const rows = await store.rows<RecordRow>(
    `SELECT ${RECORD_SELECT} FROM records
     PREWHERE time IN {times:Array(Int64)} AND fingerprint IN {fingerprints:Array(String)}
     WHERE project = {project:String} AND ${IS_ALARM} AND intDiv(time, ${HOUR_MS}) IN {hours:Array(Int64)}
       AND time BETWEEN arrayMin({times:Array(Int64)}) AND arrayMax({times:Array(Int64)})
     ORDER BY time DESC, id LIMIT 1 BY fingerprint`,
    {
      project,
      fingerprints: sightings.map(({ fingerprint }) => fingerprint),
      times: sightings.map(({ lastSeenAt }) => lastSeenAt),
      hours: [...new Set(sightings.map(({ lastSeenAt }) => Math.floor(lastSeenAt / HOUR_MS)))],
    },
  )
  return new Map(rows.map((row) => [row.fingerprint, { record: toRecord(row), target: row.target }]))
}
