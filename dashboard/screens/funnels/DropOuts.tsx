import type { ReactNode } from 'react'
import type { DropOut } from '../../../protocol/reports/analytics.js'
import { Panel, useFormat } from '../../kit/index.js'
import { PersonLink } from '../../kit/people/PersonLink.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { useText } from './messages.js'

export function DropOuts({ dropOuts }: { dropOuts: DropOut[] }): ReactNode {
  const text = useText()
  const format = useFormat()
  return (
    <Panel title={text.latest} hint={text.latestHint}>
      <ul className="funnel-drop-outs">
        {dropOuts.map(({ visitor, session, userId, time, fault }) => (
          <li key={visitor}>
            <time className="muted">{format.short(time)}</time>
            <span className="truncate" title={fault?.title}>
              {fault ? `${text.types[fault.type]} · ${fault.title}` : text.noFault}
            </span>
            <span className="row">
              <ReplayLink session={session} time={time} size="small" />
              <PersonLink visitor={visitor} user={userId || undefined} time={time} size="small" />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
