import { UserOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Issue } from '../../../protocol/issues.js'
import { readableAddress } from '../../../protocol/text.js'
import { Badge } from '../index.js'
import { useIssueText } from './messages.js'
import { useIssueTitle } from './useIssueTitle.js'
import './issueName.css'

/** Nothing for an issue that is simply open, unless `always`. */
export function StatusBadge({ issue, always }: { issue: Issue; always?: boolean }): ReactNode {
  const text = useIssueText()
  if (issue.regressedAt) return <Badge tone="bad">{text.regressed}</Badge>
  if (issue.status === 'open') return always && <Badge tone="warn">{text.views.open}</Badge>
  const label = issue.inNextRelease ? text.resolvedInNextRelease : text.views[issue.status]
  return <Badge tone={issue.status === 'resolved' ? 'good' : 'muted'}>{label}</Badge>
}

/** An issue in a table: its title as a link, over its kind, place and state. */
export function IssueName({ issue, to, isNew }: { issue: Issue; to: string; isNew?: boolean }): ReactNode {
  const text = useIssueText()
  const title = useIssueTitle()(issue)
  return (
    <div className="issues-name">
      <Link to={to} title={title}>
        {title}
      </Link>
      <div className="issues-meta">
        {isNew && !issue.regressedAt && <Badge tone="warn">{text.isNew}</Badge>}
        <StatusBadge issue={issue} />
        <span>{text.kinds[issue.kind]}</span>
        {issue.culprit && <code className="truncate">{readableAddress(issue.culprit)}</code>}
        {issue.assignee && (
          <span className="truncate">
            <UserOutlined aria-label={text.assignee} /> {issue.assignee}
          </span>
        )}
      </div>
    </div>
  )
}

export function Spark({ counts }: { counts: number[] }): ReactNode {
  const most = Math.max(...counts) || 1
  return (
    <span className="issues-spark" aria-hidden>
      {counts.map((count, index) => (
        <i key={index} style={count ? { height: `${15 + (85 * count) / most}%` } : undefined} data-empty={!count} />
      ))}
    </span>
  )
}
