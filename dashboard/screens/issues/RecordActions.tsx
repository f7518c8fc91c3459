import { BugOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useMatch } from 'react-router-dom'
import { isFailure } from '../../../protocol/failure.js'
import type { IssueOfRecord } from '../../../protocol/issues.js'
import { useApi, useScope, type RecordActionsProps } from '../../kit/index.js'
import { LinkButton } from '../../kit/LinkButton.js'
import { useText } from './messages.js'

export default function RecordActions({ record }: RecordActionsProps): ReactNode {
  const text = useText()
  const scope = useScope()
  const shown = useMatch('issues/:issueId')?.params.issueId
  const { data, isPlaceholderData } = useApi<IssueOfRecord>(
    `/projects/${record.webMonitorId}/issue-of-record`,
    { id: record.id, time: record.happenTime },
    { enabled: isFailure(record) },
  )
  if (!data || isPlaceholderData || data.id === shown) return null
  const to = scope.link(`issues/${data.id}`, { project: record.webMonitorId, event: data.event ?? record.id })
  return (
    <LinkButton to={to} icon={<BugOutlined aria-hidden />}>
      {text.openIssue}
    </LinkButton>
  )
}
