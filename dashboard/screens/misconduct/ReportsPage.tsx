import { PaperClipOutlined } from '@ant-design/icons'
import { Input, Pagination, Segmented } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import { REPORT_STATUSES, type MisconductList, type MisconductSummary } from '../../../protocol/misconduct.js'
import { LABEL_MAX, MINUTE_MS } from '../../../protocol/limits.js'
import { REPORT_LABELS, STATUS_LABELS } from '../../../protocol/misconductRules.js'
import {
  DataTable,
  EmptyState,
  Page,
  Panel,
  useApi,
  useLanguage,
  useScope,
  useUrlParam,
  type Column,
} from '../../kit/index.js'
import './misconduct.css'
import { useText } from './messages.js'
import { StatusBadge } from './StatusBadge.js'

const PAGE_SIZE = 50

export default function ReportsPage(): ReactNode {
  const text = useText()
  const language = useLanguage()
  const scope = useScope()
  const navigate = useNavigate()
  const [status, setStatus] = useUrlParam('status')
  // Not in the address: the browser's history would keep the names searched for.
  const [search, setSearch] = useState('')
  const [page, setPage] = useState(1)
  const query = { status, search, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }
  const list = useApi<MisconductList>('/complaints', query, { refreshMs: MINUTE_MS })
  const linkTo = ({ id }: MisconductSummary) => scope.link(`inbox/${id}`)

  const fromFirstPage = (set: (value: string) => void) => (value: string) => {
    set(value)
    setPage(1)
  }
  const tabs = REPORT_STATUSES.map((value) => ({
    value,
    label: `${STATUS_LABELS[value][language]} ${list.data?.counts[value] ?? ''}`,
  }))
  const columns: Column<MisconductSummary>[] = [
    {
      title: REPORT_LABELS.subject[language],
      value: (row) => row.subject,
      render: (row) => (
        <>
          <Link to={linkTo(row)}>{row.subject}</Link>{' '}
          {row.attachmentCount > 0 && <PaperClipOutlined className="muted" aria-label={text.attachments} />}
        </>
      ),
    },
    { title: text.reported, value: (row) => row.reportedName, width: 200, secondary: true },
    {
      title: text.reporter,
      value: (row) => (row.anonymous ? text.anonymous : text.named),
      width: 120,
      secondary: true,
    },
    {
      title: text.status,
      value: (row) => row.status,
      render: (row) => <StatusBadge status={row.status} />,
      width: 120,
    },
    { title: text.received, value: (row) => row.receivedAt, as: 'date', width: 140, secondary: true },
  ]

  return (
    <Page title={text.title} description={text.description}>
      <div className="misconduct-filters">
        <Segmented
          aria-label={text.status}
          value={status}
          options={[{ value: '', label: text.all }, ...tabs]}
          onChange={fromFirstPage(setStatus)}
        />
        <Input.Search
          allowClear
          aria-label={text.search}
          placeholder={text.search}
          maxLength={LABEL_MAX}
          onSearch={fromFirstPage(setSearch)}
        />
      </div>
      <Panel
        flush
        report={list}
        isEmpty={({ total }) => total === 0}
        empty={status || search ? text.noMatch : <EmptyState title={text.none}>{text.noneHint}</EmptyState>}
      >
        {({ complaints: reports }) => (
          <DataTable
            rows={reports}
            columns={columns}
            rowKey={({ id }) => id}
            pageSize={PAGE_SIZE}
            onRowClick={(row) => navigate(linkTo(row))}
          />
        )}
      </Panel>
      <Pagination
        align="end"
        hideOnSinglePage
        showSizeChanger={false}
        current={page}
        pageSize={PAGE_SIZE}
        total={list.data?.total}
        onChange={setPage}
      />
    </Page>
  )
}
