import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import type { Traffic, TrafficCounts } from '../../../protocol/reports/analytics.js'
import { DataTable, Loaded, Panel, share, useUrlParam, useWords, type Column, type Loadable } from '../../kit/index.js'
import { BarCell } from '../../kit/analytics/BarCell.js'
import { useText } from './messages.js'
import { useFilters, type Dimension } from './useFilters.js'
import { useReport } from '../../kit/analytics/useReport.js'
import { useValueName } from './useValueName.js'

type Row = TrafficCounts & { value: string; visibleTime: number | null; bounces?: number }

const ROWS_PER_PAGE = 8

function Rows({ dimension, rows }: { dimension: Dimension; rows: Row[] }) {
  const text = useText()
  const words = useWords()
  const nameOf = useValueName()
  const { toggle } = useFilters()
  const isPages = dimension === 'page'
  const size = (row: Row) => (isPages ? row.views : row.visitors)
  const label = ({ value }: Row) => nameOf(dimension, value)
  const columns: Column<Row>[] = [
    {
      title: text.dimensions[dimension],
      value: label,
      render: (row) => <BarCell label={label(row)} share={size(row) / size(rows[0]!)} />,
    },
    { title: words.views, value: (row) => row.views, as: 'number', exportOnly: !isPages },
    { title: words.visitors, value: (row) => row.visitors, as: 'number', width: 88 },
    {
      title: words.sessions,
      value: (row) => row.sessions,
      as: 'number',
      width: 92,
      exportOnly: isPages,
      secondary: true,
    },
    {
      title: text.visible,
      value: (row) => row.visibleTime,
      as: 'duration',
      width: 120,
      exportOnly: !isPages,
      secondary: true,
    },
  ]
  if (!isPages)
    columns.push({ title: text.bounce, value: (row) => share(row.bounces!, row.sessions), as: 'percent', width: 120 })
  return (
    <DataTable
      key={dimension}
      rows={rows}
      columns={columns}
      rowKey={(row) => row.value}
      onRowClick={(row) => toggle(dimension, row.value)}
      exportName={`traffic-${dimension}`}
      pageSize={ROWS_PER_PAGE}
    />
  )
}

function PageRows() {
  const pages = useReport('trafficPages', useFilters().filters)
  return (
    <Loaded report={pages}>
      {(rows) => <Rows dimension="page" rows={rows.map((row) => ({ ...row, value: row.page }))} />}
    </Loaded>
  )
}

interface BreakdownProps {
  name: keyof ReturnType<typeof useText>['panels']
  dimensions: [Dimension, ...Dimension[]]
  traffic: Loadable<Traffic>
  empty?: ReactNode
}

/** A panel with a tab for each dimension. */
export function Breakdown({ name, dimensions, traffic, empty }: BreakdownProps): ReactNode {
  const text = useText()
  const [tab, setTab] = useUrlParam(`${name}Tab`, dimensions[0])
  const shown = dimensions.find((dimension) => dimension === tab) ?? dimensions[0]
  const options = dimensions.map((value) => ({ value, label: text.dimensions[value] }))
  return (
    <Panel
      flush
      title={text.panels[name]}
      actions={<Segmented size="small" value={shown} options={options} onChange={setTab} />}
    >
      {shown === 'page' ? (
        <PageRows />
      ) : (
        <Loaded report={traffic} isEmpty={({ breakdowns }) => !breakdowns[shown].length} empty={empty}>
          {({ breakdowns }) => <Rows dimension={shown} rows={breakdowns[shown]} />}
        </Loaded>
      )}
    </Panel>
  )
}
