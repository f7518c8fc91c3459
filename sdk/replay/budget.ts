import type { Clock } from '../../core/platform.js'
import { SECOND_MS } from '../../protocol/limits.js'
import {
  BACK_OFF_FIRST_MS,
  BACK_OFF_MAX_MS,
  CALM_MS,
  SIZE_BURST,
  SIZE_PER_SECOND,
  TIME_BURST_MS,
  TIME_SHARE,
} from '../../protocol/replay.js'

/** Allowances of time and size that refill steadily. */
export interface Budget {
  /** Charges a change, and says whether anything is left. */
  spend(ms: number, size: number): boolean
  /** A snapshot may cost more than the allowances hold, so it is paid for by the wait before the next. */
  noteSnapshot(ms: number, size: number): void
  /** How long to stand back. It doubles while the trouble lasts. */
  backOff(): number
}

export function createBudget(clock: Clock): Budget {
  let time = TIME_BURST_MS
  let size = SIZE_BURST
  let filledAt = clock.elapsed()
  let snapshotWait = 0
  let wait = 0
  let resumedAt = -Infinity

  return {
    spend(ms, spentSize) {
      const passed = clock.elapsed() - filledAt
      filledAt += passed
      time = Math.min(time + passed * TIME_SHARE, TIME_BURST_MS) - ms
      size = Math.min(size + (passed * SIZE_PER_SECOND) / SECOND_MS, SIZE_BURST) - spentSize
      return time >= 0 && size >= 0
    },
    noteSnapshot(ms, snapshotSize) {
      snapshotWait = Math.max(ms / TIME_SHARE, (snapshotSize / SIZE_PER_SECOND) * SECOND_MS)
    },
    backOff() {
      const isRepeat = clock.elapsed() - resumedAt < CALM_MS
      wait = isRepeat ? Math.min(2 * wait, BACK_OFF_MAX_MS) : BACK_OFF_FIRST_MS
      const debtWait = Math.max(-time / TIME_SHARE, (-size / SIZE_PER_SECOND) * SECOND_MS)
      const result = Math.max(wait, debtWait, isRepeat ? snapshotWait : 0)
      resumedAt = clock.elapsed() + result
      return result
    },
  }
}
