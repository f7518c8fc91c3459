import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { SlowRender, WhiteScreenGroup } from '../../../protocol/reports/monitoring.js'
import { DataTable, Page, Panel, TrendChart, useScope, useWords, type Column } from '../../kit/index.js'
import { AllClear } from '../../kit/monitoring/AllClear.js'
import { useImpactColumns } from '../../kit/monitoring/columns.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useCauseText } from './cause.js'
import { useText } from './messages.js'

export default function WhiteScreensPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const explain = useCauseText()
  const impact = useImpactColumns()
  const trend = useReport('whiteScreenTrend')
  const groups = useReport('whiteScreenGroups')
  const slow = useReport('slowRenders')

  const groupColumns: Column<WhiteScreenGroup>[] = [
    {
      title: text.likelyCause,
      value: ({ cause }) => explain(cause),
      render: ({ cause, causes, page }) => (
        <>
          <div className="strong">{explain(cause)}</div>
          {causes.length > 1 && <div className="muted">{text.also(causes.slice(1).map(explain))}</div>}
          <code className="muted">{page}</code>
        </>
      ),
    },
    { title: words.filters.page, value: ({ page }) => page, exportOnly: true },
    ...impact,
  ]
  const slowColumns: Column<SlowRender>[] = [
    { title: words.filters.page, value: ({ page }) => page, render: ({ page }) => <code>{page}</code> },
    { title: text.blankFor, value: ({ blankTime }) => blankTime, as: 'duration', width: 130 },
    ...impact,
  ]

  return (
    <Page title={text.title} description={text.description}>
      <Panel
        title={words.overTime}
        report={trend}
        height={190}
        isEmpty={({ points }) => !points.some(({ blank, slow }) => blank + slow)}
      >
        {(series) => (
          <TrendChart
            series={series}
            kind="bar"
            height={160}
            lines={[
              { label: text.stayedBlank, value: (point) => point.blank, color: 'var(--chart4)' },
              { label: text.slow, value: (point) => point.slow, color: 'var(--chart3)' },
            ]}
          />
        )}
      </Panel>
      <Panel
        flush
        title={text.stayedBlank}
        hint={text.groupsHint}
        report={groups}
        empty={<AllClear title={text.none} />}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={groupColumns}
            rowKey={({ id }) => id}
            onRowClick={({ id }) => navigate(scope.link(`white-screens/${id}`))}
            exportName="white-screens"
          />
        )}
      </Panel>
      <Panel flush title={text.slow} hint={text.slowHint} report={slow} empty={<AllClear title={text.noneSlow} />}>
        {(rows) => (
          <DataTable
            rows={rows}
            columns={slowColumns}
            rowKey={({ page }) => page}
            onRowClick={({ page }) => navigate(scope.link('performance', { page }))}
            exportName="slow-pages"
          />
        )}
      </Panel>
    </Page>
  )
}
