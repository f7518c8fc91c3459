import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { RecordsPage, RecordType } from '../../../protocol/records.js'
import { Panel, RecordList, useScope, useScopedApi } from '../index.js'
import { useText } from './messages.js'

const SHOWN = 12

interface LatestRecordsProps {
  title: string
  search: { type: RecordType; target: string; failed?: 'true' }
  actions?: ReactNode
}

export function LatestRecords({ title, search, actions }: LatestRecordsProps): ReactNode {
  const text = useText()
  const scope = useScope()
  const latest = useScopedApi<RecordsPage>('records', { ...search, bots: scope.bots, limit: SHOWN })
  const all = <Link to={scope.link('records', search)}>{text.seeAll}</Link>
  return (
    <Panel
      flush
      title={title}
      actions={
        <>
          {actions}
          {all}
        </>
      }
      report={latest}
      isEmpty={({ records }) => records.length === 0}
    >
      {({ records }) => <RecordList records={records} />}
    </Panel>
  )
}
