import { callIdOf } from '../../protocol/incidents.js'
import type { RecordDraft } from '../../protocol/records.js'
import { simpleUrlOf } from './addresses.js'
import { callTarget, THROWN_BY_CALL } from './calls.js'
import type { RecordRow } from './columns.js'

/** The columns that let reports group, filter and measure records without reading their JSON. */
export type KeyColumns = Partial<Pick<RecordRow, 'name' | 'target' | 'status' | 'value' | 'page'>>

export function keyColumnsOf(draft: RecordDraft, pageUrl: string, pathRules: readonly string[]): KeyColumns {
  switch (draft.type) {
    case 'JS_ERROR':
      return {
        name: draft.runtime ?? (callIdOf(draft) ? THROWN_BY_CALL : ''),
        target: draft.simpleErrorMessage,
        page: draft.runtime && !pageUrl ? '' : undefined,
      }
    case 'SESSION':
      return {
        name: draft.requests === undefined ? 'single' : 'requests',
        target: draft.status,
        value: draft.requests,
        page: '',
      }
    case 'HTTP_LOG':
      return {
        name: draft.statusResult,
        target: callTarget(draft, pageUrl, pathRules),
        status: draft.status,
        value: draft.loadTime,
      }
    case 'RESOURCE_LOAD':
      return { target: simpleUrlOf(draft.sourceUrl), status: draft.status }
    case 'WHITE_SCREEN':
      return { name: draft.recovered ? 'recovered' : 'blank', value: draft.blankTime }
    case 'WEB_VITAL':
      return { name: draft.name, value: draft.value }
    case 'PAGE_LOAD':
      return { value: draft.pageCompleteLoaded }
    case 'CSP_VIOLATION':
      return { target: `${draft.directive} ${simpleUrlOf(draft.blockedUrl ?? '')}` }
    case 'ELE_BEHAVIOR':
      return { target: draft.xPath }
    case 'VIDEOS_EVENT':
      return { target: draft.videoId, value: draft.duration }
    case 'EVENT': {
      const { xPath, stayTime, depth } = draft.fields
      const measure = stayTime ?? depth
      return {
        name: draft.countsAs || String(draft.pointId),
        target: typeof xPath === 'string' ? xPath : '',
        value: typeof measure === 'number' && Number.isFinite(measure) ? measure : 0,
      }
    }
    case 'CUSTOMER_PV':
    case 'CUS_LEAVE':
    case 'SCREEN_SHOT':
    case 'CONSOLE_LOG':
    case 'BREADCRUMB':
      return {}
  }
}
