import { createHash } from 'node:crypto'
import type { RecordDraft } from '../../protocol/records.js'

/** What failures that are surely the same have in common. It is stored with the record, and never changes. */
export function fingerprintOf(draft: RecordDraft, row: { target: string; page: string; status: number }): string {
  const parts = [draft.type, draft.type === 'WHITE_SCREEN' ? row.page : row.target, row.status]
  return createHash('sha1').update(parts.join('\n')).digest('hex').slice(0, 16)
}
