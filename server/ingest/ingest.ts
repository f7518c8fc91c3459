import type { Clock } from '../clock.js'
import { RETRY_AFTER_SECONDS } from '../http/failures.js'
import type { Log } from '../log.js'
import type { Settings } from '../settings.js'
import type { RecordRow } from '../storage/recordRow.js'
import type { Store } from '../storage/store.js'
import { createCounts, type Counts } from './counts.js'
import type { IngestHooks } from './hooks.js'
import { Refusal } from './refusal.js'
import { toRows, type Upload } from './toRows.js'
import { WriterBehind, startWriter, type WriterState } from './writer.js'

/** The one path by which records reach the store, whichever client or dialect they came from. */
export interface Ingest {
  /** Resolves once the good records are durable. Throws a 503 `Refusal` when the store is down or behind. */
  accept(upload: Upload): Promise<{ accepted: number; refused: number }>
  counts: Counts
  state(): WriterState
  /** Tries a small write, and stops counting the store as failing if it works. */
  probe(): Promise<void>
  drain(): Promise<void>
}

interface Dependencies {
  store: Store
  clock: Clock
  settings: Settings
  log: Log
  hooks: IngestHooks
}

export function startIngest(deps: Dependencies): Ingest {
  const { store, clock, log, hooks } = deps
  const writer = startWriter(deps)
  const counts = createCounts(store, clock)

  function announce(project: string, rows: RecordRow[]): void {
    const byType = new Map<string, number>()
    for (const { type } of rows) byType.set(type, (byType.get(type) ?? 0) + 1)
    for (const [type, count] of byType) counts.add(project, 'accepted', type, '', count)
    for (const hook of hooks.stored) {
      try {
        hook(rows)
      } catch (error) {
        log('Handling stored records failed', error)
      }
    }
  }

  async function write(rows: RecordRow[], mayRepeat: boolean): Promise<RecordRow[]> {
    let kept = rows
    for (const screen of hooks.screen) kept = await screen(kept)
    return kept.length ? writer.write(kept, mayRepeat) : []
  }

  return {
    counts,
    state: writer.state,
    async accept(upload) {
      const project = upload.project.id
      const { rows, mayRepeat, refusals, repairs } = toRows(upload, clock.now())
      if (rows.length) {
        const fresh = await write(rows, mayRepeat).catch((error: unknown) => {
          const detail = error instanceof WriterBehind ? 'behind' : 'down'
          throw new Refusal(503, 'unavailable', `The store is ${detail}. Send this again shortly.`, {
            project,
            detail,
            retryAfter: RETRY_AFTER_SECONDS,
          })
        })
        announce(project, fresh)
      }
      for (const { refused, detail } of refusals) counts.add(project, 'refused', refused, detail)
      for (const field of repairs) counts.add(project, 'repaired', field)
      return { accepted: rows.length, refused: refusals.length }
    },
    async probe() {
      await store.documents<number>('installation').put('lastProbe', clock.now())
      writer.recovered()
    },
    async drain() {
      await writer.drain()
      await counts.flush().catch((error: unknown) => log('Ingest counts could not be stored', error))
    },
  }
}
