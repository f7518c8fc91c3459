import type { ReactNode } from 'react'
import { isFailure } from '../../../protocol/failure.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { RecordList, useFormat, useValueNames } from '../../kit/index.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { EraseButton } from '../../kit/people/EraseButton.js'
import { useText } from './messages.js'

/** A heading that looks for a replay costs a request, so only this many do, nearest the marked record. */
const REPLAY_LOOK_UPS = 12

function bySession(records: StoredRecord[]): StoredRecord[][] {
  const visits = new Map<string, StoredRecord[]>()
  for (const record of records) visits.set(record.sessionId, [...(visits.get(record.sessionId) ?? []), record])
  return [...visits.values()]
}

/** Records under a heading for each visit. The tabs of one browser share a visit. */
export function Visits({ records, marked }: { records: StoredRecord[]; marked?: StoredRecord }): ReactNode {
  const text = useText()
  const format = useFormat()
  const { device } = useValueNames()
  const visits = bySession(records)
  const centre = marked ? visits.findIndex((visit) => visit.includes(marked)) : visits.length - 1

  return visits.map((visit, index) => {
    const { sessionId, happenTime, browserName, os } = visit[0]!
    const moment = (index === centre && marked) || visit.find(isFailure) || visit[Math.floor(visit.length / 2)]!
    return (
      <section key={sessionId} className="people-visit">
        <header className="row">
          <h2>{text.visitAt(format.short(happenTime))}</h2>
          <span className="muted people-device">{device(browserName, os)}</span>
          {Math.abs(index - centre) <= REPLAY_LOOK_UPS / 2 && (
            <ReplayLink size="small" session={sessionId} time={moment.happenTime} view={moment.pageKey} />
          )}
          <EraseButton small target={{ session: sessionId }} />
        </header>
        <RecordList records={visit} markedId={marked?.id} />
      </section>
    )
  })
}
