import { z } from 'zod'
import { RECORDS_PAGE_MAX } from '../../../protocol/limits.js'
import type { RecordsPage } from '../../../protocol/records.js'
import { invalid } from '../../platform/http/failures.js'
import { optionalFlag, tidy, typedNumber, optionalText } from '../../platform/http/typed.js'
import { FIELD_RULES } from '../../ingest/fieldTable.js'
import { toRecord } from '../../records/toRecord.js'
import type { Store } from '../../platform/storage/store.js'
import { isFailure } from '../../query/kinds.js'
import { newestFirst, type Scope } from '../../query/range.js'
import { inScope } from '../../query/scope.js'
import { RECORD_SELECT, type RecordRow } from '../../records/columns.js'

const TYPES = Object.keys(FIELD_RULES)
const DEFAULT_LIMIT = 100

export const recordsQuery = z.object({
  /** One type, or several with commas between. */
  type: optionalText
    .transform((text) => text?.toUpperCase().split(',').map(tidy))
    .refine((types = []) => types.every((type) => TYPES.includes(type)), `must be among ${TYPES.join(', ')}`),
  limit: typedNumber(z.int().min(1).max(RECORDS_PAGE_MAX).default(DEFAULT_LIMIT)),
  cursor: optionalText,
  q: optionalText,
  session: optionalText,
  visitor: optionalText,
  view: optionalText,
  user: optionalText,
  target: optionalText,
  failed: optionalFlag,
})

export type RecordsQuery = Partial<z.output<typeof recordsQuery>>

const SEARCHED = "concatWithSeparator(' ', id, url, user_id, nickname, visitor, session, target, data)"

const holds = (text: string): string =>
  `positionCaseInsensitiveUTF8(${text}, {q:String}) > 0 OR positionCaseInsensitiveUTF8(${text}, {tidyQ:String}) > 0`

/** Addresses are stored as browsers encode them, which matters only to a search for what they would encode. */
function searchFor(q: string): string {
  return /[^\w./-]/.test(q)
    ? `(${holds(SEARCHED)} OR ${holds(`decodeURLFormComponent(${SEARCHED})`)})`
    : `(${holds(SEARCHED)})`
}

const CONDITIONS = {
  type: 'type IN {type:Array(String)}',
  session: 'session = {session:String}',
  visitor: 'visitor = {visitor:String}',
  view: 'page_key = {view:String}',
  user: 'user_id = {user:String}',
  target: 'target = {target:String}',
  failed: `${isFailure()} = {failed:Bool}`,
}

const BEFORE = '(time, id) < ({beforeTime:Int64}, {beforeId:String})'

function readCursor(cursor: string): { beforeTime: number; beforeId: string } {
  const [, time, beforeId = ''] = /^(\d{1,15}) (.*)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? []
  if (!time) throw invalid('cursor', 'pass "nextCursor" as it was given', { reason: 'wrongForm' })
  return { beforeTime: Number(time), beforeId }
}

/** Copies of a resent record lie side by side until the table merges them. */
function withoutCopies(rows: RecordRow[]): RecordRow[] {
  return rows.filter(({ time, id, visitor }, i) => {
    const before = rows[i - 1]
    return before?.time !== time || before.id !== id || before.visitor !== visitor
  })
}

/** Decoded records, newest first, without replay chunks. */
export async function listRecords(
  store: Store,
  scope: Scope,
  query: RecordsQuery,
  readable: string,
): Promise<RecordsPage> {
  const { limit = DEFAULT_LIMIT, cursor, q } = query
  const conditions = Object.entries(CONDITIONS)
    .filter(([name]) => query[name as keyof typeof CONDITIONS] !== undefined)
    .map(([, sql]) => sql)
  if (q) conditions.push(searchFor(q))
  let before = cursor ? readCursor(cursor) : { beforeTime: scope.to, beforeId: '' }
  const rows: RecordRow[] = []

  for (const window of newestFirst({ from: scope.from, to: Math.min(scope.to, before.beforeTime + 1) })) {
    for (let more = true; more && rows.length <= limit;) {
      const wanted = limit + 1 - rows.length
      // Dropping the copies here with LIMIT BY would make the store read every column of every row.
      const found = await store.rows<RecordRow>(
        `SELECT ${RECORD_SELECT} FROM records
         WHERE ${[inScope(scope), "type != 'VIDEOS_EVENT'", readable, BEFORE, ...conditions].join(' AND ')}
         ORDER BY time DESC, id DESC
         LIMIT {wanted:UInt32}`,
        { ...scope, ...query, ...window, ...before, tidyQ: q && tidy(q), wanted },
      )
      rows.push(...withoutCopies(found))
      more = found.length === wanted
      if (more) before = { beforeTime: found.at(-1)!.time, beforeId: found.at(-1)!.id }
    }
  }
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return {
    records: rows.slice(0, limit).map(toRecord),
    nextCursor: last ? Buffer.from(`${last.time} ${last.id}`).toString('base64url') : null,
  }
}
