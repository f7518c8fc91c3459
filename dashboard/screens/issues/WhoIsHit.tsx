import type { ReactNode } from 'react'
import { isUnwatched, type IssueDetail } from '../../../protocol/issues.js'
import { Traits } from '../../kit/explore/Traits.js'
import { Panel } from '../../kit/index.js'
import { useText } from './messages.js'

export function WhoIsHit({ issue }: { issue: IssueDetail }): ReactNode {
  const { who: text } = useText()
  return (
    <Panel title={text.title} hint={text.hint}>
      {isUnwatched(issue) ? <p className="muted">{text.needsAgent}</p> : <Traits found={issue} against="issue" />}
    </Panel>
  )
}
