import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { TopFault } from '../../../protocol/reports/monitoring.js'
import { Badge, DataTable, Panel, useRecordText, useScope, type Column, type Scope } from '../../kit/index.js'
import { AllClear } from '../monitoring/AllClear.js'
import { useImpactColumns } from '../monitoring/columns.js'
import { useReport } from '../monitoring/useReport.js'
import { useText } from './messages.js'

function detailOf({ type, target, fingerprint }: TopFault, { link }: Scope): string {
  if (type === 'JS_ERROR') return link(`issues/${fingerprint}`)
  if (type === 'HTTP_LOG') return link('http/endpoint', { endpoint: target })
  return type === 'RESOURCE_LOAD' ? link('resources/detail', { target }) : link('white-screens', { page: target })
}

export function TopFaults(): ReactNode {
  const text = useText()
  const { types } = useRecordText()
  const scope = useScope()
  const navigate = useNavigate()
  const columns: Column<TopFault>[] = [
    {
      title: text.failure,
      value: ({ target }) => target,
      render: ({ type, target }) => (
        <span className="record-summary">
          <span className="record-kind">
            <Badge tone="bad">{types[type]}</Badge>
          </span>
          <span className="truncate" title={target}>
            {target}
          </span>
        </span>
      ),
    },
    ...useImpactColumns(),
  ]
  return (
    <Panel
      flush
      title={text.topFaults}
      report={useReport('overviewFaults')}
      empty={<AllClear title={text.noFailures} />}
    >
      {(rows) => (
        <DataTable
          rows={rows}
          columns={columns}
          rowKey={({ type, target }) => type + target}
          onRowClick={(row) => navigate(detailOf(row, scope))}
        />
      )}
    </Panel>
  )
}
