import { REPLAY_MAX_BYTES, type ReplayEvents } from '../../../protocol/replay.js'
import type { Store } from '../../platform/storage/store.js'
import { assemble, type Chunk } from './assemble.js'
import { decodeChunk } from './chunks.js'
import { CHUNKS } from './list.js'

/** A replay's events in order, or nothing if it has no chunks. */
export async function replayEvents(store: Store, project: string, id: string): Promise<ReplayEvents | undefined> {
  const rows = await store.rows<{ time: number; seq: number | null; content: string }>(
    `SELECT time, seq, if(sum(length(blob)) OVER so_far <= {maxBytes:UInt32}, blob, '') AS content
     FROM (
       SELECT id, time, JSONExtract(data, 'seq', 'Nullable(UInt32)') AS seq, blob FROM records
       WHERE ${CHUNKS} AND target = {id:String} LIMIT 1 BY id
     )
     WINDOW so_far AS (ORDER BY seq, time, id ROWS UNBOUNDED PRECEDING)
     ORDER BY seq, time, id`,
    { project, id, maxBytes: REPLAY_MAX_BYTES },
  )
  if (!rows.length) return undefined

  const chunks: Chunk[] = []
  let total = 0
  for (const { time, seq, content } of rows) {
    const { events, bytes } = await decodeChunk(content)
    if (!content || (total += bytes) > REPLAY_MAX_BYTES) break
    chunks.push({ time, seq: seq ?? undefined, events })
  }
  return { events: assemble(chunks), truncated: chunks.length < rows.length }
}
