import { EditOutlined, SearchOutlined } from '@ant-design/icons'
import { Button, Input } from 'antd'
import { useState, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { CatalogueEntry } from '../../../protocol/reports/analytics.js'
import { Badge, CodeBlock, DataTable, EmptyState, Page, Panel, share } from '../../kit/index.js'
import { useMay, useScope, useWords, type Column } from '../../kit/index.js'
import { useReport } from '../../kit/analytics/useReport.js'
import { useText } from './messages.js'
import { RenameDialog } from './RenameDialog.js'
import { usePointName } from '../../kit/analytics/usePointName.js'

const TONES = { builtIn: 'muted', custom: 'accent', visual: 'info' } as const
const EXAMPLE = "WatchpostTracker.track('signup', { plan: 'team' })"

const plain = (typed: string) => typed.normalize('NFKC').trim().toLowerCase()

export default function EventsPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const canEdit = useMay('member')
  const nameOf = usePointName()
  const catalogue = useReport('eventCatalogue')
  const [search, setSearch] = useState('')
  const [renaming, setRenaming] = useState<CatalogueEntry>()

  const columns: Column<CatalogueEntry>[] = [
    { title: text.event, value: nameOf },
    {
      title: text.pointId,
      value: (row) => row.pointId,
      render: (row) => (
        <div className="truncate">
          <code className="muted">{row.pointId}</code>
        </div>
      ),
      secondary: true,
    },
    {
      title: text.kind,
      value: (row) => text.kinds[row.kind],
      render: ({ kind }) => <Badge tone={TONES[kind]}>{text.kinds[kind]}</Badge>,
      width: 120,
      secondary: true,
    },
    { title: words.count, value: (row) => row.count, as: 'number' },
    { title: words.visitors, value: (row) => row.visitors, as: 'number' },
    { title: text.perVisitor, value: (row) => share(row.count, row.visitors), as: 'number', secondary: true },
    { title: words.lastSeen, value: (row) => row.lastSeen, as: 'ago', secondary: true },
  ]
  if (canEdit) {
    columns.push({
      title: '',
      width: 56,
      secondary: true,
      render: (row) => (
        <Button
          type="text"
          size="small"
          icon={<EditOutlined />}
          title={text.rename}
          aria-label={`${text.rename}: ${nameOf(row)}`}
          onClick={() => setRenaming(row)}
        />
      ),
    })
  }

  function table(all: CatalogueEntry[]) {
    const rows = all.filter((row) => plain(`${nameOf(row)} ${row.pointId}`).includes(plain(search)))
    if (!rows.length) return <EmptyState title={text.noMatch} />
    const open = (row: CatalogueEntry) => navigate(scope.link(`events/${encodeURIComponent(row.pointId)}`))
    return (
      <DataTable rows={rows} columns={columns} rowKey={(row) => row.pointId} onRowClick={open} exportName="events" />
    )
  }

  const searchBox = (
    <Input
      allowClear
      prefix={<SearchOutlined aria-hidden />}
      placeholder={text.search}
      aria-label={text.search}
      value={search}
      onChange={({ target }) => setSearch(target.value)}
    />
  )
  const empty = (
    <EmptyState title={text.noEvents}>
      <div className="stack">
        <p>{text.noEventsHint}</p>
        <CodeBlock code={EXAMPLE} />
      </div>
    </EmptyState>
  )
  return (
    <Page title={text.title} description={text.description} actions={searchBox}>
      <Panel flush report={catalogue} empty={empty}>
        {table}
      </Panel>
      {renaming && <RenameDialog point={renaming} onClose={() => setRenaming(undefined)} />}
    </Page>
  )
}
