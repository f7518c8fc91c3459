import type { Project } from '../../protocol/admin.js'
import { isFailure } from '../../protocol/failure.js'
import { CLOCK_AHEAD_MAX_MS, RECORD_MAX_AGE_MS } from '../../protocol/limits.js'
import { isHarmlessNotice } from '../../protocol/notices.js'
import { NOWHERE, type Place } from '../../protocol/places.js'
import { isPrivate } from '../../protocol/privateRoutes.js'
import type { Device } from '../../protocol/records.js'
import { fingerprintOf } from '../records/fingerprint.js'
import { BLOB_FIELDS } from '../records/toRecord.js'
import { pagePathOf } from '../records/addresses.js'
import type { RecordRow } from '../records/columns.js'
import { applyCallSettings } from './callSettings.js'
import { cleanCommon, cleanRecord, type CleanRecord, type OnRepair, type Refused } from './cleanRecord.js'
import { USER_AGENT_MAX, deviceOf, type Hints } from '../records/device.js'
import { correctClock } from './deviceClock.js'
import { namesAmong } from './viewNames.js'
import { keyColumnsOf } from '../records/keyColumns.js'

/** Decoded records, not yet checked, with the common fields that they share. */
export interface Run {
  common: Record<string, unknown>
  records: unknown[]
}

export interface Upload {
  project: Project
  runs: Run[]
  userAgent: string
  hints?: Hints
  /** For a sender that is no browser. It takes the place of what the user agent says. */
  device?: Device
  place?: Place
  /** The device's clock when it sent this. Without it, record times are believed. */
  sentAt?: number
  resent?: boolean
}

export interface Rows {
  rows: RecordRow[]
  /** Some may already be stored under another time. */
  mayRepeat: boolean
  refusals: Refused[]
  /** A field name for each repair. */
  repairs: string[]
}

/** Adds to the draft and takes its blob out, rather than copy it. */
function dataOf({ draft, common }: CleanRecord, userAgent: string): { data: string; blob: string } {
  const { userType, userLabel, remark, pageName, tags } = common
  const own: Record<string, unknown> = draft
  if (userType || userLabel || remark) Object.assign(own, { userType, userLabel, remark })
  if (pageName || tags) Object.assign(own, { pageName, tags })
  if (draft.type === 'JS_ERROR') own.browserInfo = userAgent.slice(0, USER_AGENT_MAX).toWellFormed()
  const blobField = BLOB_FIELDS[draft.type]
  const blob = blobField ? (own[blobField] as string) : ''
  if (blobField) own[blobField] = undefined
  return { data: JSON.stringify(own), blob }
}

/** Turns an upload into table rows. A bad record is repaired or refused alone. */
export function toRows(upload: Upload, now: number): Rows {
  const { project, runs, userAgent, hints, sentAt, resent = false } = upload
  const place = (project.location && upload.place) || NOWHERE
  const device = upload.device ?? deviceOf(userAgent, hints)
  const { shift, unsteady } = correctClock(sentAt, now)
  const { privateRoutes } = project.settings
  const result: Rows = { rows: [], mayRepeat: resent || unsteady, refusals: [], repairs: [] }
  const onRepair: OnRepair = (field) => result.repairs.push(field)
  let last = { url: '', page: '/', hidden: false }
  let lastTags: { of?: object; text: string } = { text: '' }

  function timeOf(happenTime: number | undefined): number {
    if (happenTime !== undefined && happenTime + shift <= now + CLOCK_AHEAD_MAX_MS) return happenTime + shift
    onRepair('happenTime')
    result.mayRepeat = true
    return now
  }

  function toRow(record: CleanRecord, pageName?: string): RecordRow | Refused {
    const { draft, stamp, common } = record
    const url = common.completeUrl ?? ''
    if (url !== last.url)
      last = { url, page: pagePathOf(url, project.pathRules), hidden: isPrivate(url, privateRoutes) }
    if (last.hidden || (draft.type === 'HTTP_LOG' && isPrivate(draft.httpUrl, privateRoutes))) {
      return { refused: 'private-route', detail: '' }
    }
    if (draft.type === 'JS_ERROR' && isHarmlessNotice(draft.errorMessage)) return { refused: 'notice', detail: '' }
    if ('referrer' in draft && isPrivate(draft.referrer ?? '', privateRoutes)) draft.referrer = ''
    const time = timeOf(stamp.happenTime)
    if (time < now - RECORD_MAX_AGE_MS) return { refused: 'too-old', detail: '' }
    // A beacon hears no answer, so what was refused during a pause comes again with the next visit.
    const { from = Infinity, to = Infinity } = project.lastPause ?? {}
    if (resent && time >= from && time < to) return { refused: 'paused', detail: '' }

    if (draft.type === 'HTTP_LOG') applyCallSettings(draft, project.settings)
    const key = keyColumnsOf(draft, url, project.pathRules)
    const { data, blob } = dataOf(record, userAgent)
    if (common.tags !== lastTags.of) lastTags = { of: common.tags, text: JSON.stringify(common.tags) ?? '' }
    const row: RecordRow = {
      project: project.id,
      type: draft.type,
      name: key.name ?? '',
      id: stamp.id,
      time,
      received: now,
      occurrences: stamp.count ?? 1,
      visitor: common.customerKey ?? '',
      session: common.sessionId || (common.customerKey ?? ''),
      page_key: common.pageKey || stamp.id,
      user_id: common.userId ?? '',
      nickname: common.nickname ?? '',
      user_type: common.userType ?? '',
      tags: lastTags.text,
      url,
      page: pageName ?? key.page ?? last.page,
      is_named: pageName !== undefined,
      version: common.projectVersion ?? '',
      env: common.env ?? '',
      browser: device.browserName,
      browser_version: device.browserVersion,
      system: device.system,
      os: device.os,
      platform: device.platform,
      device_name: device.deviceName,
      // Spreading `place` here would make every row slower to build.
      country: place.country,
      region: place.region,
      city: place.city,
      is_bot: device.isBot,
      failed: isFailure(draft),
      target: key.target ?? '',
      status: key.status ?? 0,
      value: key.value ?? 0,
      fingerprint: '',
      data,
      blob,
    }
    if (row.failed) row.fingerprint = fingerprintOf(draft, row)
    return row
  }

  const records: CleanRecord[] = []
  for (const run of runs) {
    const common = cleanCommon(run.common, onRepair)
    for (const raw of run.records) {
      const record = cleanRecord(raw, common, onRepair)
      if ('refused' in record) result.refusals.push(record)
      else records.push(record)
    }
  }
  const nameOf = namesAmong(records)
  for (const record of records) {
    const row = toRow(record, nameOf(record))
    if ('refused' in row) result.refusals.push(row)
    else result.rows.push(row)
  }
  return result
}
