import type { Fields, RecordFields, StoredRecord } from '../../../protocol/records.js'
import { readableAddress } from '../../../protocol/text.js'
import { VITAL_PHASES } from '../../../protocol/vitals.js'
import type { Fact } from '../Facts.js'
import type { Format } from '../format.js'
import { nameIn } from '../messages.js'
import { withMarkers, type RecordText } from './messages.js'
import { traceLink } from './traceLink.js'

type Block = [label: string, code: string | undefined]

export interface RecordDetails {
  facts?: Fact[]
  /** Long text, each shown as a code block. */
  blocks?: Block[]
}

const address = (sent = '') => readableAddress(sent)

export function asJson(fields: Fields | undefined): string | undefined {
  return fields && Object.keys(fields).length > 0 ? JSON.stringify(fields, null, 2) : undefined
}

function statusOf({ status, statusText = '', statusResult }: RecordFields['HTTP_LOG'], text: RecordText): string {
  if (!status) return text.results[statusResult]
  const line = `${status} ${statusText}`.trim()
  return status >= 400 && statusResult === 'ok' ? `${line} · ${text.expected}` : line
}

/** A long body is shown by its start, where that was kept. */
export function responseOf({ responseText = '', responseHead }: RecordFields['HTTP_LOG'], text: RecordText): Block {
  if (responseHead) return [text.fields.responseHead, `${responseHead}…`]
  return [text.fields.responseBody, withMarkers(responseText, text)]
}

/** The heading of one of an error's inner errors. It counts those that were not kept too. */
export function innerHeading(error: RecordFields['JS_ERROR'], index: number, text: RecordText): string {
  return text.innerError(index + 1, Math.max(error.innerErrorCount ?? 0, error.innerErrors?.length ?? 0))
}

/** They are empty for the agent's own errors. */
export function reporterFacts(error: RecordFields['JS_ERROR'] | undefined, text: RecordText): Fact[] {
  return [
    [text.fields.level, error?.level && text.errorLevels[error.level]],
    [text.fields.reporter, error?.runtime && text.runtimes[error.runtime]],
  ]
}

function breadcrumbLines({ breadcrumbs = [], happenTime }: StoredRecord<'JS_ERROR'>, format: Format): string {
  return breadcrumbs
    .map(({ before = 0, message, data }) =>
      [format.time(happenTime - before), message, JSON.stringify(data)].join('  ').trim(),
    )
    .join('\n')
}

/** What the drawer shows of a record's own fields. */
export function detailsOf(record: StoredRecord, text: RecordText, format: Format): RecordDetails {
  const { fields } = text
  const content = (sent = '') => withMarkers(sent, text)
  switch (record.type) {
    case 'CUSTOMER_PV':
      return {
        facts: [
          [fields.source, `${text.loadTypes[record.loadType]} · ${text.newStatus[record.newStatus]}`],
          [fields.title, record.pageTitle],
          [fields.referrer, address(record.referrer)],
          [fields.screen, record.deviceSize],
        ],
      }
    case 'PAGE_LOAD': {
      const names = Object.keys(text.timings) as (keyof RecordText['timings'])[]
      const timings = names.map((name): Fact => [text.timings[name], format.duration(record[name])])
      return { facts: [...timings, [fields.network, record.effectiveType]] }
    }
    case 'JS_ERROR':
      return {
        facts: [
          [fields.source, record.runtime !== 'server' && text.infoTypes[record.infoType]],
          ...reporterFacts(record, text),
          [fields.traceId, traceLink(record)],
          [fields.component, record.component],
        ],
        blocks: [
          [fields.message, record.errorMessage],
          [fields.stack, record.errorStack],
          ...(record.innerErrors ?? []).map((stack, index): Block => [innerHeading(record, index, text), stack]),
          [fields.context, asJson(record.context)],
          [fields.breadcrumbs, breadcrumbLines(record, format)],
        ],
      }
    case 'HTTP_LOG':
      return {
        facts: [
          [fields.address, `${record.method} ${address(record.httpUrl)}`],
          [fields.operation, record.operation],
          [fields.status, statusOf(record, text)],
          [fields.apiCode, record.apiCode],
          [fields.apiMessage, record.apiMessage],
          [fields.graphqlErrors, record.graphqlErrors || undefined],
          [fields.duration, format.duration(record.loadTime)],
          [fields.size, record.responseSize ? format.bytes(record.responseSize) : undefined],
          [fields.traceId, traceLink(record)],
        ],
        blocks: [[fields.requestBody, content(record.requestText)], responseOf(record, text)],
      }
    case 'RESOURCE_LOAD':
      return {
        facts: [
          [fields.address, address(record.sourceUrl)],
          [fields.element, record.elementType],
          [fields.status, record.status || text.notLoaded],
        ],
      }
    case 'ELE_BEHAVIOR':
      return {
        facts: [
          [fields.element, record.xPath ?? record.tagName],
          ['class', record.className],
          ['placeholder', record.placeholder],
          [fields.input, record.inputValue],
        ],
      }
    case 'CSP_VIOLATION':
      return {
        facts: [
          [fields.address, address(record.blockedUrl)],
          [fields.source, [address(record.sourceUrl), record.line].filter(Boolean).join(':')],
          [fields.status, nameIn(text.dispositions, record.disposition ?? '')],
        ],
      }
    case 'WHITE_SCREEN':
      return {
        facts: [
          [fields.elements, record.elementCount],
          [fields.blankTime, format.duration(record.blankTime)],
        ],
      }
    case 'CONSOLE_LOG':
      return { blocks: [[fields.message, content(record.content)]] }
    case 'BREADCRUMB':
      return { blocks: [[fields.fields, asJson(record.data)]] }
    case 'EVENT':
      return {
        facts: [
          [fields.point, record.pointId],
          [fields.title, record.pageTitle],
          [fields.referrer, address(record.referrer)],
        ],
        blocks: [[fields.fields, asJson(record.fields)]],
      }
    case 'WEB_VITAL': {
      const { target, resource, script, ...times } = record.attribution ?? {}
      const phases = VITAL_PHASES[record.name].filter((phase) => times[phase] !== undefined)
      return {
        facts: [
          [fields.element, target],
          [text.causes.resource, address(resource)],
          [text.causes.script, address(script)],
          ...phases.map((phase): Fact => [text.phases[phase], format.duration(times[phase])]),
        ],
      }
    }
    case 'CUS_LEAVE':
    case 'SESSION':
    case 'SCREEN_SHOT':
    case 'VIDEOS_EVENT':
      return {}
  }
}
