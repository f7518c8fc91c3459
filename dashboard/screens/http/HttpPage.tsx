import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { HttpEndpoint } from '../../../protocol/reports/monitoring.js'
import {
  DataTable,
  Page,
  Panel,
  SearchBox,
  share,
  useFormat,
  useScope,
  useUrlParam,
  useWords,
  type Column,
} from '../../kit/index.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { CodesPanel } from './CodesPanel.js'
import { HttpSummary } from './HttpSummary.js'
import { useText } from './messages.js'

const ORDERS = ['failures', 'slowest', 'requests'] as const

export default function HttpPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const navigate = useNavigate()
  const [q, setQ] = useUrlParam('q')
  const [chosenOrder, setOrder] = useUrlParam('order', 'failures')
  const order = ORDERS.find((name) => name === chosenOrder) ?? 'failures'
  const endpoints = useReport('httpEndpoints', { order, q })

  const rate = ({ failures, requests }: HttpEndpoint) => share(failures, requests)
  const columns: Column<HttpEndpoint>[] = [
    { title: text.endpoint, value: ({ endpoint }) => endpoint, render: ({ endpoint }) => <code>{endpoint}</code> },
    { title: text.requests, value: ({ requests }) => requests, as: 'number', secondary: order !== 'requests' },
    { title: text.failed, value: ({ failures }) => failures, as: 'number', secondary: true },
    {
      title: text.failureRate,
      value: rate,
      as: 'percent',
      secondary: order === 'requests',
      render: (row) => (
        <span className={row.failures > 0 ? 'toned tone-bad' : 'muted'}>{format.percent(rate(row))}</span>
      ),
    },
    { title: text.peopleHit, value: ({ failedVisitors }) => failedVisitors, as: 'number', secondary: true },
    { title: text.cancelledColumn, value: ({ cancelled }) => cancelled, exportOnly: true },
    ...(['p50', 'p75', 'p95'] as const).map((rank): Column<HttpEndpoint> => ({
      title: rank,
      value: (row) => row[rank],
      as: 'duration',
      width: 84,
      secondary: rank !== 'p95',
    })),
  ]

  return (
    <Page title={text.title}>
      <HttpSummary />
      <Panel
        flush
        title={text.endpoints}
        report={endpoints}
        empty={q ? text.noMatch : words.empty}
        actions={
          <>
            <SearchBox value={q} placeholder={text.search} onSearch={setQ} />
            <Segmented
              value={order}
              options={ORDERS.map((value) => ({ value, label: text.orders[value] }))}
              onChange={setOrder}
            />
          </>
        }
      >
        {(rows) => (
          <DataTable
            key={order}
            rows={rows}
            columns={columns}
            rowKey={({ endpoint }) => endpoint}
            onRowClick={({ endpoint }) => navigate(scope.link('http/endpoint', { endpoint }))}
            exportName="endpoints"
          />
        )}
      </Panel>
      <CodesPanel />
    </Page>
  )
}
