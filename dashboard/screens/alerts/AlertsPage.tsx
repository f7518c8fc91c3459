import type { ReactNode } from 'react'
import type { AlertsOverview } from '../../../protocol/alerts.js'
import { Page, useApi, useScope } from '../../kit/index.js'
import { History } from './History.js'
import { useText } from './messages.js'
import { Rules } from './Rules.js'
import { Targets } from './Targets.js'

const REFRESH_MS = 15_000

export default function AlertsPage(): ReactNode {
  const text = useText()
  const path = `/projects/${useScope().projectId}/alerts`
  const alerts = useApi<AlertsOverview>(path, {}, { refreshMs: REFRESH_MS })
  return (
    <Page title={text.title} description={text.description}>
      <Rules path={path} alerts={alerts} />
      <Targets path={path} alerts={alerts} />
      <History alerts={alerts} />
    </Page>
  )
}
