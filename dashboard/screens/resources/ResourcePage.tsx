import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { readableAddress } from '../../../protocol/text.js'
import { Page, useScope, useUrlParam } from '../../kit/index.js'
import { LatestRecords } from '../../kit/monitoring/LatestRecords.js'
import { SpreadPanels } from '../../kit/monitoring/SpreadPanels.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { useText } from './messages.js'
import { ResourceTrend } from './ResourceTrend.js'

/** One failed resource, or one kind of policy violation. */
export default function ResourcePage(): ReactNode {
  const text = useText()
  const scope = useScope()
  const [target] = useUrlParam('target')
  const type = useUrlParam('kind')[0] === 'csp' ? 'CSP_VIOLATION' : 'RESOURCE_LOAD'
  const spread = useReport('faultSpread', { type, target }, { enabled: Boolean(target) })
  if (!target) return <Navigate replace to={scope.link('resources')} />
  return (
    <Page title={readableAddress(target)} back={{ path: 'resources', label: text.title }}>
      <ResourceTrend target={target} />
      <SpreadPanels report={spread} spread={(data) => data} />
      <LatestRecords title={text.latest} search={{ type, target }} />
    </Page>
  )
}
