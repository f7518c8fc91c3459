import { unavailable } from './refusal.js'

/** About a dozen ordinary uploads, or five milliseconds of work. */
const TURN_BYTES = 16_384

/**
 * Spreads uploads over turns of the event loop, in order of arrival. Hundreds can arrive in one turn, and reading them
 * all at once would hold up the store's replies, and every other request, until the last was done.
 */
export function createTurns(maxBytes: number): (bytes: number) => Promise<void> {
  const waiting: { bytes: number; go(): void }[] = []
  let waitingBytes = 0

  function turn(): void {
    for (let room = TURN_BYTES; room > 0 && waiting.length;) {
      const { bytes, go } = waiting.shift()!
      room -= bytes
      waitingBytes -= bytes
      go()
    }
    if (waiting.length) setImmediate(turn)
  }

  return (bytes) =>
    new Promise((go) => {
      if (waitingBytes >= maxBytes) throw unavailable('Too many uploads are waiting', { detail: 'behind' })
      waitingBytes += bytes
      if (waiting.push({ bytes, go }) === 1) setImmediate(turn)
    })
}
