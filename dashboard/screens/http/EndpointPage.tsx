import { Segmented } from 'antd'
import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { Page, useScope, useUrlParam } from '../../kit/index.js'
import { LatestRecords } from '../../kit/monitoring/LatestRecords.js'
import { SpreadPanels } from '../../kit/monitoring/SpreadPanels.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { CodesPanel } from './CodesPanel.js'
import { HttpSummary } from './HttpSummary.js'
import { useText } from './messages.js'

export default function EndpointPage(): ReactNode {
  const text = useText()
  const scope = useScope()
  const [endpoint] = useUrlParam('endpoint')
  const [chosen, choose] = useUrlParam('calls')
  const spread = useReport('faultSpread', { type: 'HTTP_LOG', target: endpoint }, { enabled: Boolean(endpoint) })
  if (!endpoint) return <Navigate replace to={scope.link('http')} />

  const neverFails = spread.data?.page.length === 0
  const shown = chosen || (neverFails ? 'all' : 'failed')
  const options = [
    { value: 'failed', label: text.failed },
    { value: 'all', label: text.all },
  ]
  return (
    <Page title={endpoint} back={{ path: 'http', label: text.title }}>
      <HttpSummary endpoint={endpoint} />
      <CodesPanel endpoint={endpoint} />
      {!neverFails && <SpreadPanels report={spread} spread={(data) => data} />}
      <LatestRecords
        title={text.latest}
        search={{ type: 'HTTP_LOG', target: endpoint, failed: shown === 'failed' ? 'true' : undefined }}
        actions={<Segmented size="small" value={shown} options={options} onChange={choose} />}
      />
    </Page>
  )
}
