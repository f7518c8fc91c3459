import type { ReactNode } from 'react'
import type { RecordsPage } from '../../../protocol/records.js'
import { Page, Panel, RecordList, useProject, useScopedApi } from '../../kit/index.js'

export default function OverviewPage(): ReactNode {
  const latest = useScopedApi<RecordsPage>('records', { limit: 20 })
  return (
    <Page title={useProject().name}>
      <Panel flush report={latest} isEmpty={({ records }) => records.length === 0}>
        {({ records }) => <RecordList records={records} />}
      </Panel>
    </Page>
  )
}
