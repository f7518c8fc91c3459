import { isFailure } from '../../../protocol/failure.js'
import { CLICK_POINT, DEAD_CLICK_POINT, PAGE_VIEW_POINT, RAGE_CLICK_POINT } from '../../../protocol/points.js'
import type { StoredRecord } from '../../../protocol/records.js'

const isPoint = (record: StoredRecord, ...points: (string | number)[]) =>
  record.type === 'EVENT' && points.map(String).includes(String(record.pointId))

/** The side panel's filters. On the timeline a record takes the first that fits it. */
export const KINDS = {
  errors: isFailure,
  requests: (record) => record.type === 'HTTP_LOG',
  clicks: (record) =>
    record.type === 'ELE_BEHAVIOR' || isPoint(record, CLICK_POINT, RAGE_CLICK_POINT, DEAD_CLICK_POINT),
  routes: (record) => record.type === 'CUSTOMER_PV' || isPoint(record, PAGE_VIEW_POINT),
  console: (record) =>
    record.type === 'CONSOLE_LOG' || (record.type === 'JS_ERROR' && record.infoType === 'console_error'),
} satisfies Record<string, (record: StoredRecord) => boolean>

export type Kind = keyof typeof KINDS

export const KIND_NAMES = Object.keys(KINDS) as Kind[]

export function kindOf(record: StoredRecord): Kind | undefined {
  return KIND_NAMES.find((kind) => KINDS[kind](record))
}
