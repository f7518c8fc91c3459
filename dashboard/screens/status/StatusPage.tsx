import { Alert } from 'antd'
import type { ReactNode } from 'react'
import type { ContentStatus } from '../../../protocol/contentStatus.js'
import type { Status } from '../../../protocol/operations.js'
import { Loaded, Page, useAccount, useApi, useFormat } from '../../kit/index.js'
import { CapAlert } from './CapAlert.js'
import { ContentPanels } from './ContentPanels.js'
import { useText } from './messages.js'
import { StorePanels } from './StorePanels.js'

const REFRESH_MS = 5000

export default function StatusPage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const isLimited = !!useAccount()?.projects
  const report = useApi<Status>('/status', {}, { refreshMs: REFRESH_MS })
  const content = useApi<{ content: ContentStatus | null }>('/site-content', {}, { refreshMs: REFRESH_MS }).data
    ?.content
  return (
    <Page title={text.title} description={isLimited ? text.ownPart : text.description}>
      <Loaded report={report} height={400}>
        {(status) => (
          <div className="stack">
            <Alert
              showIcon
              type={status.accepting ? 'success' : 'error'}
              title={status.accepting ? text.accepting : status.store ? text.refusing : text.storeDown}
              description={text.running(status.version, format.ago(status.startedAt), format.bytes(status.memoryBytes))}
            />
            <CapAlert status={status} />
            {content && <ContentPanels content={content} />}
            {status.store && <StorePanels status={status} store={status.store} />}
          </div>
        )}
      </Loaded>
    </Page>
  )
}
