import { CHUNK_TIMEOUT_MS } from '../constants.js'

/** Waits for a lazy script or language pack, but not for ever. */
export function loadChunk<Chunk>(load: () => Promise<Chunk>): Promise<Chunk> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown) => reject(new Error('Loading chunk failed', { cause }))
    const timer = setTimeout(fail, CHUNK_TIMEOUT_MS, 'timeout')
    load()
      .then(resolve, fail)
      .finally(() => clearTimeout(timer))
  })
}
