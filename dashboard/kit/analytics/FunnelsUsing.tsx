import type { ReactNode } from 'react'
import type { Funnel } from '../../../protocol/reports/analytics.js'
import { Loaded, useApi, useFieldNames, useScope } from '../index.js'
import { useAnalyticsText } from './messages.js'

/** Names the funnels that have an event as a step. */
export function FunnelsUsing({ pointId }: { pointId: string }): ReactNode {
  const text = useAnalyticsText()
  const { comma } = useFieldNames()
  const saved = useApi<{ funnels: Funnel[] }>(`/projects/${useScope().projectId}/funnels`)
  const uses = ({ steps }: Funnel) => steps.some(({ kind, value }) => kind === 'event' && value === pointId)
  return (
    <Loaded report={saved} height={24}>
      {({ funnels }) => {
        const names = funnels.filter(uses).map(({ name }) => `“${name}”`)
        return names.length ? <b>{text.usedBy(names.join(comma))}</b> : text.unused
      }}
    </Loaded>
  )
}
