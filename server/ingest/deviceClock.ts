import { CLOCK_AHEAD_MAX_MS, CLOCK_BEHIND_MAX_MS } from '../../protocol/limits.js'

export interface ClockCorrection {
  /** Add this to the device's times. */
  shift: number
  /** Another attempt at the same upload might get another shift, so its records need looking up by id. */
  unsteady: boolean
}

/**
 * Compares an upload's send stamp with our clock. A clock that is nearly right is left alone, which
 * gives a resent record the same time, and so the same place in the table, as its first copy.
 */
export function correctClock(sentAt: number | undefined, now: number): ClockCorrection {
  const behind = sentAt === undefined ? 0 : Math.round(now - sentAt)
  const beyond = (share: number): boolean =>
    behind > CLOCK_BEHIND_MAX_MS * share || -behind > CLOCK_AHEAD_MAX_MS * share
  return { shift: beyond(1) ? behind : 0, unsteady: beyond(0.5) }
}
