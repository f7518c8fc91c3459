import { SearchOutlined } from '@ant-design/icons'
import { Input } from 'antd'
import { useState, type ReactNode } from 'react'
import type { AuditEntry } from '../../../protocol/admin.js'
import {
  DataTable,
  offsetLabel,
  Page,
  Panel,
  useApi,
  useIsPhone,
  useScope,
  useWords,
  type Column,
} from '../../kit/index.js'
import { useText as useAlertText } from '../alerts/messages.js'
import { useText } from './messages.js'

type Row = AuditEntry & { index: number; what: string }

const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase()

export default function AuditPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const { tz } = useScope()
  const isPhone = useIsPhone()
  const [typed, setTyped] = useState('')
  const log = useApi<{ entries: AuditEntry[] }>('/audit')
  const ruleNames: Record<string, string> = useAlertText().kinds
  const about = ({ action, subject = '' }: AuditEntry) =>
    (action.startsWith('alertRule.') && ruleNames[subject]) || subject
  const rows = (log.data?.entries ?? [])
    .map((entry, index): Row => ({
      ...entry,
      index,
      subject: about(entry),
      what: text.actions[entry.action] ?? entry.action,
    }))
    .filter(({ actor, action, what, project, subject }) =>
      fold([actor, action, what, project, subject].join(' ')).includes(fold(typed)),
    )

  const columns: Column<Row>[] = [
    { title: text.actor, value: (row) => row.actor, width: 130, secondary: true },
    {
      title: text.action,
      value: (row) => row.what,
      render: ({ what, actor, subject }) => (
        <>
          {what}
          {isPhone && <div className="muted">{`${actor} · ${subject}`}</div>}
        </>
      ),
    },
    { title: text.subject, value: (row) => row.subject, render: (row) => row.subject, secondary: true },
    { title: text.project, value: (row) => row.project, width: 130, secondary: true },
    { title: words.time, value: (row) => row.time, as: 'dateTime' },
  ]

  return (
    <Page
      title={text.title}
      description={text.description(offsetLabel(Date.now(), tz))}
      actions={
        <Input
          allowClear
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          prefix={<SearchOutlined className="muted" aria-hidden />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      }
    >
      <Panel flush report={log} height={320} isEmpty={() => !rows.length} empty={typed ? text.noMatch : text.empty}>
        {() => (
          <DataTable
            rows={rows}
            columns={columns}
            rowKey={({ index }) => `${index}`}
            pageSize={50}
            exportName="audit"
          />
        )}
      </Panel>
    </Page>
  )
}
