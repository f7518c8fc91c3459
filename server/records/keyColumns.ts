import type { RecordDraft } from '../../protocol/records.js'
import type { RecordRow } from './recordRow.js'
import { endpointOf, simpleUrlOf } from './addresses.js'

/** The columns that let reports group, filter and measure records without reading their JSON. */
export type Summary = Partial<Pick<RecordRow, 'name' | 'target' | 'status' | 'value' | 'failed'>>

export function summarise(draft: RecordDraft, pageUrl: string, pathRules: readonly string[]): Summary {
  switch (draft.type) {
    case 'JS_ERROR':
      return { target: draft.simpleErrorMessage, failed: true }
    case 'HTTP_LOG':
      return {
        name: draft.statusResult,
        target: `${draft.method} ${endpointOf(draft.httpUrl, pageUrl, pathRules)}`,
        status: draft.status,
        value: draft.loadTime,
        failed: draft.statusResult !== 'ok' && draft.statusResult !== 'cancelled',
      }
    case 'RESOURCE_LOAD':
      return { target: simpleUrlOf(draft.sourceUrl), status: draft.status, failed: true }
    case 'WHITE_SCREEN':
      return { name: draft.recovered ? 'recovered' : 'blank', value: draft.blankTime, failed: !draft.recovered }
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
    default:
      return {}
  }
}
