import { TIMELINE_SIDE, type Timeline, type TimelineView } from '../../../protocol/people.js'
import { RECORD_SELECT, toRecord, type RecordRow } from '../../records/recordRow.js'
import type { Store } from '../../platform/storage/store.js'
import type { Identity } from './identity.js'
import { PERSON_COLUMNS, toPerson, type PersonRow } from './search.js'
import { IS_STEP, asTheyHappened, oncePerStep } from './steps.js'

const SHOWN: Record<TimelineView, string> = { steps: IS_STEP, failures: 'failed', all: "type != 'VIDEOS_EVENT'" }

/** What both clients recorded of one person around a moment, or else most recently. */
export async function timelineOf(
  store: Store,
  project: string,
  { key, where, params }: Identity,
  { at = Number.MAX_SAFE_INTEGER, show }: { at?: number; show: TimelineView },
  readable: string,
): Promise<Timeline> {
  const theirs = `project = {project:String} AND ${where} AND ${readable}`
  const side = (comparison: string, order: 'ASC' | 'DESC'): Promise<RecordRow[]> =>
    store.rows(
      `SELECT ${RECORD_SELECT} FROM records WHERE ${theirs} AND ${SHOWN[show]} AND time ${comparison} {at:Int64}
       ORDER BY ${asTheyHappened(order)} LIMIT 1 BY id LIMIT ${TIMELINE_SIDE + 1}`,
      { ...params, project, at },
    )
  const [[summary], earlier, later] = await Promise.all([
    store.rows<PersonRow>(
      `SELECT ${PERSON_COLUMNS} FROM (
         SELECT time, session_hash, nickname, occurrences, failed, browser, os, platform FROM records
         WHERE ${theirs} LIMIT 1 BY id
       ) HAVING count() > 0`,
      { ...params, project },
    ),
    side('<', 'DESC'),
    side('>=', 'ASC'),
  ])
  const rows = [...earlier.slice(0, TIMELINE_SIDE).reverse(), ...later.slice(0, TIMELINE_SIDE)]
  return {
    person: summary ? toPerson(key, summary) : null,
    records: (show === 'steps' ? oncePerStep(rows) : rows).map(toRecord),
    hasEarlier: earlier.length > TIMELINE_SIDE,
    hasLater: later.length > TIMELINE_SIDE,
  }
}
