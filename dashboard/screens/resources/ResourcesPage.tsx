import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { CspViolation, FailedResource } from '../../../protocol/reports/monitoring.js'
import { readableAddress } from '../../../protocol/text.js'
import { Badge, DataTable, NO_VALUE, Page, Panel, useScope, type Column } from '../../kit/index.js'
import { AllClear } from '../../kit/monitoring/AllClear.js'
import { useImpactColumns } from '../../kit/monitoring/columns.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'
import { ResourceTrend } from './ResourceTrend.js'

export default function ResourcesPage(): ReactNode {
  const text = useText()
  const scope = useScope()
  const navigate = useNavigate()
  const impact = useImpactColumns()
  const resources = useReport('failedResources')
  const violations = useReport('cspViolations')

  const resourceColumns: Column<FailedResource>[] = [
    {
      title: text.address,
      value: ({ url }) => readableAddress(url),
      render: ({ url }) => <code>{readableAddress(url)}</code>,
    },
    { title: text.element, value: ({ elementType }) => elementType, width: 90, secondary: true },
    {
      title: text.status,
      value: ({ status }) => status || null,
      width: 70,
      render: ({ status }) =>
        status ? <Badge tone="bad">{status}</Badge> : <span title={text.noStatus}>{NO_VALUE}</span>,
    },
    { title: text.pages, value: ({ pages }) => pages, as: 'number', width: 80, secondary: true },
    ...impact,
  ]
  const violationColumns: Column<CspViolation>[] = [
    {
      title: text.blocked,
      value: ({ blocked }) => readableAddress(blocked),
      render: ({ blocked, reportOnly }) => (
        <>
          <code>{readableAddress(blocked)}</code> {reportOnly && <Badge>{text.reportOnly}</Badge>}
        </>
      ),
    },
    { title: text.directive, value: ({ directive }) => directive, width: 130 },
    ...impact,
  ]

  return (
    <Page title={text.title}>
      <ResourceTrend />
      <Panel
        flush
        title={text.failures}
        hint={text.failuresHint}
        report={resources}
        empty={<AllClear title={text.noFailures} />}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={resourceColumns}
            rowKey={({ url }) => url}
            onRowClick={({ url }) => navigate(scope.link('resources/detail', { target: url }))}
            exportName="failed-resources"
          />
        )}
      </Panel>
      <Panel
        flush
        title={text.violations}
        hint={text.violationsHint}
        report={violations}
        empty={<AllClear title={text.noViolations} />}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={violationColumns}
            rowKey={({ target }) => target}
            onRowClick={({ target }) => navigate(scope.link('resources/detail', { target, kind: 'csp' }))}
            exportName="csp-violations"
          />
        )}
      </Panel>
    </Page>
  )
}
