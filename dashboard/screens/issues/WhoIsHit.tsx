import type { ReactNode } from 'react'
import type { IssueDetail } from '../../../protocol/issues.js'
import { Traits } from '../../kit/explore/Traits.js'
import { Panel } from '../../kit/index.js'
import { useText } from './messages.js'

export function WhoIsHit({ issue }: { issue: IssueDetail }): ReactNode {
  const { who: text } = useText()
  const isUnwatched = issue.sessions > 0 && issue.compared.sessions === 0
  return (
    <Panel title={text.title} hint={text.hint}>
      {isUnwatched ? <p className="muted">{text.needsAgent}</p> : <Traits found={issue} against="issue" />}
    </Panel>
  )
}
