import type { DeviceType, RecordType, StoredRecord } from '../../protocol/records.js'
import { simpleUrlOf } from './addresses.js'

/** A row of `records`. docs/server-internals.md says what `name`, `target` and `value` hold for each type. */
export interface RecordRow {
  project: string
  type: RecordType
  name: string
  id: string
  time: number
  received: number
  occurrences: number
  visitor: string
  session: string
  page_key: string
  user_id: string
  nickname: string
  url: string
  page: string
  version: string
  env: string
  browser: string
  browser_version: string
  system: string
  os: string
  platform: DeviceType
  device_name: string
  is_bot: boolean
  failed: boolean
  target: string
  status: number
  value: number
  fingerprint: string
  /** The type's own fields, as JSON. */
  data: string
  /** The picture or replay chunk, kept apart so that searching `data` stays cheap. */
  blob: string
}

// prettier-ignore
export const RECORD_COLUMNS = [
  'project', 'type', 'name', 'id', 'time', 'received', 'occurrences', 'visitor', 'session', 'page_key', 'user_id',
  'nickname', 'url', 'page', 'version', 'env', 'browser', 'browser_version', 'system', 'os', 'platform', 'device_name',
  'is_bot', 'failed', 'target', 'status', 'value', 'fingerprint', 'data', 'blob',
] as const satisfies readonly (keyof RecordRow)[]

/** For `SELECT`, to give rows that `toRecord` takes. */
export const RECORD_SELECT = RECORD_COLUMNS.join(', ')

export const BLOB_FIELDS: Partial<Record<RecordType, string>> = {
  SCREEN_SHOT: 'screenInfo',
  VIDEOS_EVENT: 'logContent',
}

export function toRecord(row: RecordRow): StoredRecord {
  const own = JSON.parse(row.data) as Record<string, unknown>
  const blobField = BLOB_FIELDS[row.type]
  const simpleUrl = simpleUrlOf(row.url)
  return {
    id: row.id,
    type: row.type,
    happenTime: row.time,
    count: row.occurrences,
    ...own,
    ...(blobField && { [blobField]: row.blob }),
    // The analytics names for the same things.
    ...(row.type === 'EVENT' && {
      projectId: row.project,
      path: simpleUrl,
      accessAddress: row.url,
      referrerSource: own.referrer ?? '',
    }),
    webMonitorId: row.project,
    customerKey: row.visitor,
    sessionId: row.session,
    pageKey: row.page_key,
    userId: row.user_id,
    nickname: row.nickname,
    completeUrl: row.url,
    simpleUrl,
    pagePath: row.page,
    projectVersion: row.version,
    env: row.env,
    browserName: row.browser,
    browserVersion: row.browser_version,
    os: row.os,
    system: row.system,
    deviceName: row.device_name,
    platform: row.platform,
    isBot: row.is_bot,
    receivedTime: row.received,
  } as StoredRecord
}
