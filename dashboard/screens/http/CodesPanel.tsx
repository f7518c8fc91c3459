import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { HttpCode } from '../../../protocol/reports/monitoring.js'
import { DataTable, NO_VALUE, Panel, useRecordText, useScope, type Column } from '../../kit/index.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'

/** What failed calls' replies said of themselves. A project whose replies say nothing gets no panel. */
export function CodesPanel({ endpoint }: { endpoint?: string }): ReactNode {
  const text = useText()
  const { fields } = useRecordText()
  const scope = useScope()
  const navigate = useNavigate()
  const codes = useReport('httpCodes', { endpoint })
  if (!codes.error && !codes.data?.length) return null

  const hasGraphql = codes.data?.some(({ graphqlErrors }) => graphqlErrors)
  const columns: Column<HttpCode>[] = [
    {
      title: text.endpoint,
      value: (row) => row.endpoint,
      render: (row) => <code>{row.endpoint}</code>,
      exportOnly: Boolean(endpoint),
    },
    { title: fields.apiCode, value: ({ code }) => code, render: ({ code }) => <code>{code || NO_VALUE}</code> },
    {
      title: text.latestMessage,
      value: ({ message }) => message,
      render: ({ message }) => message,
      secondary: !endpoint,
    },
    { title: fields.status, value: ({ status }) => status, exportOnly: true },
    { title: text.failed, value: ({ count }) => count, as: 'number' },
    {
      title: fields.graphqlErrors,
      value: (row) => row.graphqlErrors,
      as: 'number',
      width: 148,
      secondary: true,
      exportOnly: !hasGraphql,
    },
    { title: text.peopleHit, value: ({ visitors }) => visitors, as: 'number', secondary: true },
  ]
  return (
    <Panel flush title={text.codes} hint={text.codesHint} report={codes}>
      {(rows) => (
        <DataTable
          rows={rows}
          columns={columns}
          rowKey={({ fingerprint }) => fingerprint}
          onRowClick={({ fingerprint }) => navigate(scope.link(`issues/${fingerprint}`))}
          exportName="codes"
          pageSize={10}
        />
      )}
    </Panel>
  )
}
