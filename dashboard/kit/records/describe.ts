import { isFailure } from '../../../protocol/failure.js'
import { DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import type { Fields, StoredRecord } from '../../../protocol/records.js'
import { errorText } from '../../../protocol/recordText.js'
import { readableAddress } from '../../../protocol/text.js'
import { useFormat, type Format } from '../format.js'
import type { Tone } from '../theme.js'
import { formatVital } from '../vitals/rating.js'
import { useRecordText, withMarkers, type RecordText } from './messages.js'

export interface RecordDescription {
  /** The kind of record, for a badge. */
  kind: string
  tone: Tone
  /** What happened, in one line. */
  summary: string
}

function toneOf(record: StoredRecord): Tone {
  if (isFailure(record)) return 'bad'
  switch (record.type) {
    case 'CSP_VIOLATION':
    case 'WHITE_SCREEN':
      return 'warn'
    case 'CONSOLE_LOG':
      return record.level === 'error' || record.level === 'warn' ? 'warn' : 'muted'
    case 'CUSTOMER_PV':
      return 'accent'
    case 'EVENT':
      return record.pointId === RAGE_CLICK_POINT || record.pointId === DEAD_CLICK_POINT ? 'warn' : 'info'
    case 'ELE_BEHAVIOR':
    case 'BREADCRUMB':
      return 'info'
    case 'PAGE_LOAD':
    case 'CUS_LEAVE':
    case 'JS_ERROR':
    case 'HTTP_LOG':
    case 'RESOURCE_LOAD':
    case 'SESSION':
    case 'SCREEN_SHOT':
    case 'VIDEOS_EVENT':
    case 'WEB_VITAL':
      return 'muted'
  }
}

/** Drops the origin where it is the page's own. */
function near(url: string, { completeUrl }: StoredRecord): string {
  const origin = /^https?:\/\/[^/]+/.exec(completeUrl)?.[0]
  return readableAddress(origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url)
}

function withFields(label: string | number, fields: Fields = {}): string {
  const pairs = Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
  return [label, pairs.join(', ')].filter((part) => part !== '').join(' · ')
}

function eventSummary({ pointId, fields, pagePath }: StoredRecord<'EVENT'>, text: RecordText, format: Format): string {
  const builtIn = Object.hasOwn(text.points, pointId) && text.points[pointId]
  if (!builtIn) return withFields(pointId, fields)
  const { text: label, xPath, stayTime, depth } = fields ?? {}
  const details = [
    String(pointId) === String(PAGE_VIEW_POINT) && pagePath,
    label ? `“${label}”` : xPath,
    typeof stayTime === 'number' && format.duration(stayTime),
    typeof depth === 'number' && `${depth}%`,
  ]
  return [builtIn, ...details].filter(Boolean).join(' · ')
}

function callSummary(call: StoredRecord<'HTTP_LOG'>, text: RecordText, format: Format): string {
  const { status, statusResult, method, httpUrl, operation, apiCode, apiMessage, graphqlErrors } = call
  const parts = [
    status || text.results[statusResult],
    apiCode ? text.withCode(apiCode) : graphqlErrors && text.withErrors(graphqlErrors),
    `${method} ${near(httpUrl, call)}${operation ? ` (${operation})` : ''}`,
    apiMessage,
    format.duration(call.loadTime),
  ]
  return parts.filter(Boolean).join(' · ')
}

function summaryOf(record: StoredRecord, text: RecordText, format: Format): string {
  switch (record.type) {
    case 'CUSTOMER_PV':
      return [near(record.simpleUrl, record), record.pageTitle].filter(Boolean).join(' · ')
    case 'PAGE_LOAD':
      return text.loadedIn(format.duration(record.pageCompleteLoaded))
    case 'CUS_LEAVE':
      return record.leaveType === 1 ? text.leftAfterOne : text.leftAfterSeveral
    case 'JS_ERROR':
      return errorText(record)
    case 'HTTP_LOG':
      return callSummary(record, text, format)
    case 'RESOURCE_LOAD':
      return `${record.status || text.notLoaded} · ${record.elementType} ${near(record.sourceUrl, record)}`
    case 'ELE_BEHAVIOR': {
      const label = record.innerText || record.placeholder
      return `<${record.tagName.toLowerCase()}> ${label ? `“${label}”` : (record.xPath ?? '')}`.trim()
    }
    case 'SCREEN_SHOT':
      return record.description
    case 'VIDEOS_EVENT':
      return record.videoId
    case 'WEB_VITAL':
      return `${record.name} ${formatVital(record.name, record.value, format)}`
    case 'CSP_VIOLATION': {
      const tell = record.disposition === 'report' ? text.wouldBlock : text.blocked
      return tell(readableAddress(record.blockedUrl ?? ''), record.directive)
    }
    case 'WHITE_SCREEN':
      return record.recovered ? text.drewAfter(format.duration(record.blankTime)) : text.levels[record.level]
    case 'CONSOLE_LOG':
      return `${record.level}: ${withMarkers(record.content, text)}`
    case 'BREADCRUMB':
      return withFields(record.message, record.data)
    case 'SESSION':
      return [record.requests && text.requestCount(record.requests), text.sessionStatuses[record.status]]
        .filter(Boolean)
        .join(' · ')
    case 'EVENT':
      return eventSummary(record, text, format)
  }
}

export function useDescribeRecord(): (record: StoredRecord) => RecordDescription {
  const text = useRecordText()
  const format = useFormat()
  return (record) => ({ kind: text.types[record.type], tone: toneOf(record), summary: summaryOf(record, text, format) })
}
