import { encode, fromUint8Array } from 'js-base64'
import { attempt } from '../../core/guard.js'
import { newId } from '../../core/ids.js'
import { stringify } from '../../core/json.js'
import type { KeyValues } from '../../core/platform.js'
import { storageKey } from '../../core/store.js'
import { BLOB_MAX } from '../../protocol/limits.js'
import { CHUNK_QUEUE_MAX_SIZE, FULL_SNAPSHOT } from '../../protocol/replay.js'
import type { AgentHost } from '../host.js'
import type { Entry } from './tape.js'

/** Below this, gzip's header outweighs what it saves. */
const GZIP_ABOVE = 200

export interface RecorderTools {
  /** Rejects where the browser cannot compress. */
  gzip(text: string): Promise<Uint8Array>
  /** May throw. */
  tabStorage(): KeyValues
}

/** What one page's recorder tells the next in the same tab. */
export interface Handover {
  wasRecording: boolean
  sendUntil: number
}

export interface Sender {
  /** Numbers a chunk now, and queues it once it is compressed. */
  send(chunk: Entry[]): void
  /** Queues, as they are, the chunks that are still being compressed. */
  hurry(): void
  handOver(handover: Handover): void
  /** Continues the tab's replay if an earlier page of this session left one. Otherwise the next chunk begins another. */
  takeOver(): Handover | undefined
}

interface Position {
  videoId: string
  sessionId: string
  seq: number
}

export function startSender(host: AgentHost, { gzip, tabStorage }: RecorderTools, onDrop: () => void): Sender {
  const { platform } = host.options
  const key = storageKey(host.options, 'tab')
  const queue = host.addQueue({ name: 'replay', period: () => 0, maxSize: CHUNK_QUEUE_MAX_SIZE, onDrop })
  const waiting = new Set<() => void>()
  let position: Position | undefined

  return {
    send(chunk) {
      const { view, time } = chunk[0]!
      const { sessionId } = view.common
      if (position?.sessionId !== sessionId) position = { videoId: newId(platform), sessionId, seq: 0 }
      const text = `[${chunk.map(({ json }) => json)}]`
      const fields = {
        videoId: position.videoId,
        seq: position.seq++,
        happenTime: time,
        duration: chunk[chunk.length - 1]!.time - time,
        hasSnapshot: chunk.some(({ type }) => type === FULL_SNAPSHOT),
      }
      const finish = (zipped?: Uint8Array) => {
        if (!waiting.delete(finish)) return
        const logContent = zipped ? fromUint8Array(zipped) : encode(text)
        if (logContent.length > BLOB_MAX) onDrop()
        else host.emit({ type: 'VIDEOS_EVENT', ...fields, logContent }, view, queue)
      }
      waiting.add(finish)
      if (text.length <= GZIP_ABOVE) return finish()
      void gzip(text)
        .catch(() => undefined)
        .then((zipped) => attempt(() => finish(zipped)))
    },
    hurry: () => waiting.forEach((finish) => finish()),
    handOver(handover) {
      if (position) attempt(() => tabStorage().setItem(key, stringify({ position, handover })))
    },
    takeOver() {
      // The note exists only between pages, since a tab that is opened from this one gets a copy of its storage.
      const note = attempt(() => JSON.parse(tabStorage().getItem(key)!) as { position: Position; handover: Handover })
      attempt(() => tabStorage().removeItem(key))
      position = note?.position?.sessionId === host.page.view().common.sessionId ? note.position : undefined
      return position && note!.handover
    },
  }
}
