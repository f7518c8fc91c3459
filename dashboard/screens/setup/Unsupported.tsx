import type { ReactNode } from 'react'
import type { IngestCount } from '../../../protocol/admin.js'
import { Facts, Panel, useFormat } from '../../kit/index.js'
import { useRefusalText } from '../../kit/refusalMessages.js'

/** What Sentry's SDKs sent that is not stored. It is no fault, so it stands apart from the refusals. */
export function Unsupported({ counts = [] }: { counts?: IngestCount[] }): ReactNode {
  const [title, hint] = useRefusalText().unsupported
  const format = useFormat()
  const items = counts.filter(({ outcome }) => outcome === 'unsupported')
  if (!items.length) return null
  return (
    <Panel title={title} hint={hint}>
      <Facts
        facts={items.map(({ reason, count, lastTime }) => [
          reason,
          `×${format.number(count)} · ${format.ago(lastTime)}`,
        ])}
      />
    </Panel>
  )
}
