import type { Project } from '../../../protocol/admin.js'
import { DAY_MS, SECOND_MS } from '../../../protocol/limits.js'
import { IDLE_PAUSE_MS, type NoReplayReason, type ReplayMoment } from '../../../protocol/replay.js'
import type { Store } from '../../platform/storage/store.js'
import { IN_RANGE } from '../../query/range.js'
import { CHUNKS, MAY_HAVE_SNAPSHOT } from './list.js'

/** A moment this close to a recording counts as in it. */
const SLACK_MS = 2 * SECOND_MS

const WHY_NOTHING = { off: 'off', onError: 'no-failure', all: 'not-recorded' } as const

interface Candidate {
  replayId: string
  startTime: number
  endTime: number
  playable: number
  /** From the moment to the nearest chunk. */
  distance: number
  sameView: number
}

function reasonOf({ startTime, endTime, distance }: Candidate, time: number): NoReplayReason | undefined {
  if (time < startTime - SLACK_MS) return 'before'
  if (time > endTime + SLACK_MS) return 'after'
  // A still page sends nothing, but only until the recorder pauses.
  return distance > IDLE_PAUSE_MS ? 'paused' : undefined
}

/** The replay that shows a moment of a session. `view` tells the tabs of one session apart. */
export async function replayMoment(
  store: Store,
  project: Project,
  { session, time, view = '' }: { session: string; time: number; view?: string },
): Promise<ReplayMoment> {
  const candidates = await store.rows<Candidate>(
    `SELECT target AS replayId, minIf(time, ${MAY_HAVE_SNAPSHOT}) AS startTime, max(time + toInt64(value)) AS endTime,
            countIf(${MAY_HAVE_SNAPSHOT}) AS playable, countIf(page_key = {view:String}) AS sameView,
            min(greatest(time - {at:Int64}, {at:Int64} - time - toInt64(value), 0)) AS distance
     FROM records WHERE ${CHUNKS} AND ${IN_RANGE} AND session = {session:String}
     GROUP BY target ORDER BY sameView > 0 DESC, distance, replayId`,
    { project: project.id, session, view, at: time, from: Math.max(time - DAY_MS, 0), to: time + DAY_MS },
  )
  if (!candidates.length) return { reason: WHY_NOTHING[project.replay.mode] }
  const playable = candidates.filter((each) => each.playable)
  const best = playable[0]?.sameView ? playable[0] : (playable.find((each) => !reasonOf(each, time)) ?? playable[0])
  if (!best) return { reason: 'no-snapshot' }
  const { replayId: id, startTime, endTime } = best
  return { replay: { id, startTime, endTime }, reason: reasonOf(best, time) }
}
