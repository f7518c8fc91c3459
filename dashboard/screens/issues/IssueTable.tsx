import { Button, Checkbox, Grid } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { Issue } from '../../../protocol/issues.js'
import { api, DataTable, useAction, useMay, useIsPhone, useScope, useWords, type Column } from '../../kit/index.js'
import { IssueName, Spark } from '../../kit/issues/IssueName.js'
import { CostNote, useCostColumns } from './costColumns.js'
import { useText } from './messages.js'
import { useIssueTitle } from '../../kit/issues/useIssueTitle.js'
import { useIssuePath, useTriage } from './useTriage.js'

function Selection({ issues, onDone }: { issues: Issue[]; onDone: () => void }) {
  const text = useText()
  const words = useWords()
  const pathOf = useIssuePath()
  // The oldest takes in the others, so that the longest-standing id and history stay.
  const ids = issues.toSorted((a, b) => a.firstSeenAt - b.firstSeenAt).map(({ id }) => id)
  const triage = useTriage(issues, onDone)
  const merge = useAction(() => api.post(`${pathOf(ids[0]!)}/merge`, { issues: ids.slice(1) }), {
    done: text.mergeDone,
    onDone,
  })
  const labels = { resolved: text.resolve, ignored: text.ignore, open: text.reopen }
  const statuses = (['resolved', 'ignored', 'open'] as const).filter((to) => issues.some(({ status }) => status !== to))
  return (
    <div className="issues-selection row">
      <strong>{text.selected(ids.length)}</strong>
      {statuses.map((status) => (
        <Button key={status} size="small" disabled={triage.isPending} onClick={() => triage.mutate({ status })}>
          {labels[status]}
        </Button>
      ))}
      <Button
        size="small"
        disabled={ids.length < 2 || issues.some(({ noise }) => noise)}
        loading={merge.isPending}
        onClick={() => merge.mutate()}
      >
        {text.merge}
      </Button>
      <Button size="small" type="text" onClick={onDone}>
        {words.cancel}
      </Button>
    </div>
  )
}

export function IssueTable({ issues, costsFailed }: { issues: Issue[]; costsFailed: boolean }): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const titleOf = useIssueTitle()
  const canTriage = useMay('member')
  const isPhone = useIsPhone()
  const costColumns = useCostColumns(costsFailed)
  // In a narrow window the estimate takes the place of one date, or it would crush the titles.
  const isCrowded = !Grid.useBreakpoint().xl && costColumns.length > 0
  const [ticked, setTicked] = useState<string[]>([])
  const chosen = issues.filter(({ id }) => ticked.includes(id))
  const { from } = scope.bounds()
  const linkTo = ({ id }: Issue) => scope.link(`issues/${id}`)

  const tick: Column<Issue> = {
    title: '',
    width: isPhone ? 34 : 42,
    render: (issue) => (
      <Checkbox
        aria-label={text.select(titleOf(issue))}
        checked={ticked.includes(issue.id)}
        onChange={({ target }) =>
          setTicked(target.checked ? [...ticked, issue.id] : ticked.filter((id) => id !== issue.id))
        }
      />
    ),
  }
  const columns: Column<Issue>[] = [
    {
      title: text.issue,
      value: titleOf,
      render: (issue) => (
        <>
          <IssueName issue={issue} to={linkTo(issue)} isNew={issue.firstSeenAt >= from} />
          {isPhone && <CostNote issue={issue} />}
        </>
      ),
    },
    { title: text.where, value: (issue) => issue.culprit, exportOnly: true },
    { title: text.status, value: (issue) => text.views[issue.status], exportOnly: true },
    { title: text.assignee, value: (issue) => issue.assignee, exportOnly: true },
    { title: words.overTime, render: (issue) => <Spark counts={issue.spark} />, width: 128, secondary: true },
    { title: words.count, value: (issue) => issue.count, as: 'compact', width: 84, secondary: true },
    { title: words.people, value: (issue) => issue.people, as: 'compact', width: 84 },
    ...costColumns,
    {
      title: words.firstSeen,
      value: (issue) => issue.firstSeenAt,
      as: 'ago',
      width: 112,
      secondary: true,
      exportOnly: isCrowded,
    },
    { title: words.lastSeen, value: (issue) => issue.lastSeenAt, as: 'ago', secondary: true },
  ]

  return (
    <>
      <DataTable
        rows={issues}
        columns={canTriage ? [tick, ...columns] : columns}
        rowKey={({ id }) => id}
        onRowClick={(issue) => navigate(linkTo(issue))}
        exportName="issues"
      />
      {chosen.length > 0 && <Selection issues={chosen} onDone={() => setTicked([])} />}
    </>
  )
}
