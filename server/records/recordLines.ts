/**
 * Records as lines for `insertLines`, at half the cost of `JSON.stringify`. Tab-separated lines would be cheaper
 * still, but the embedded engine looks for SQL comments in what it inserts, and finds them in unquoted text.
 */
import type { RecordRow } from './recordRow.js'

/** Alike for most neighbours in an upload, and so written out once for each run of them. */
// prettier-ignore
const SHARED = [
  'page_key', 'url', 'page', 'visitor', 'session', 'user_id', 'nickname', 'version', 'env', 'project', 'received',
  'browser', 'browser_version', 'system', 'os', 'platform', 'device_name', 'is_bot',
] as const

// prettier-ignore
const OWN = [
  'type', 'name', 'id', 'time', 'occurrences', 'failed', 'target', 'status', 'value', 'fingerprint', 'data', 'blob',
] as const

export const LINE_COLUMNS = [...SHARED, ...OWN] satisfies (keyof RecordRow)[]

const NOT_PLAIN = /[^ !#-[\]-\ud7ff]/

function cell(value: string | number | boolean): string {
  if (typeof value !== 'string') return String(value)
  return NOT_PLAIN.test(value) ? JSON.stringify(value.toWellFormed()) : `"${value}"`
}

/** In the order of `OWN`. The type, fingerprint and blob need no escapes, and the store keeps the JSON of `data` as it is. */
function ownCells(row: RecordRow): string {
  const { type, name, id, time, occurrences, failed, target, status, value, fingerprint, data, blob } = row
  return `"${type}",${cell(name)},${cell(id)},${time},${occurrences},${failed},${cell(target)},${status},${value},"${fingerprint}",${data},"${blob}"`
}

/** The values of `SHARED`, spelled out, since reading fields by a name in a variable is several times slower. */
// prettier-ignore
const sharedOf = (row: RecordRow): (string | number | boolean)[] => [
  row.page_key, row.url, row.page, row.visitor, row.session, row.user_id, row.nickname, row.version, row.env,
  row.project, row.received, row.browser, row.browser_version, row.system, row.os, row.platform, row.device_name,
  row.is_bot,
]

export function toRecordLines(rows: RecordRow[]): string {
  const values: ReturnType<typeof sharedOf> = []
  const cells: string[] = []
  let shared = ''
  const lines = rows.map((row) => {
    let changed = false
    const own = sharedOf(row)
    for (let i = 0; i < own.length; i++) {
      if (own[i] === values[i]) continue
      cells[i] = cell((values[i] = own[i]!))
      changed = true
    }
    if (changed) shared = cells.join(',')
    return `[${shared},${ownCells(row)}]`
  })
  return lines.join('\n')
}
