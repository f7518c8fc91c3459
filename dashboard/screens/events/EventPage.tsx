import { EditOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import type { EventCounts } from '../../../protocol/reports/analytics.js'
import { Loaded, Page, share, Stat, Stats, useMay, useWords } from '../../kit/index.js'
import { AlertButton } from '../../kit/alerts/AlertButton.js'
import { TrendPanel } from '../../kit/analytics/TrendPanel.js'
import { useReport } from '../../kit/analytics/useReport.js'
import { FieldBreakdown } from './FieldBreakdown.js'
import { useText } from './messages.js'
import { RenameDialog } from './RenameDialog.js'
import { usePointName } from '../../kit/analytics/usePointName.js'

export default function EventPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const canEdit = useMay('member')
  const nameOf = usePointName()
  const { pointId = '' } = useParams()
  const trend = useReport('eventTrend', { pointId })
  const [renaming, setRenaming] = useState(false)
  const point = trend.data?.point

  const description = point && (
    <>
      {text.kinds[point.kind]} · <code>{pointId}</code>
    </>
  )
  const actions = canEdit && point && (
    <Button icon={<EditOutlined aria-hidden />} onClick={() => setRenaming(true)}>
      {text.rename}
    </Button>
  )
  return (
    <Page
      title={point ? nameOf(point) : pointId}
      description={description}
      back={{ path: 'events', label: text.title }}
      actions={actions}
    >
      <Loaded report={trend} height={450}>
        {({ totals, previous, series }) => (
          <>
            <Stats>
              <Stat label={words.count} value={totals.count} previous={previous.count} better="neither" />
              <Stat label={words.visitors} value={totals.visitors} previous={previous.visitors} better="neither" />
              <Stat
                label={text.perVisitor}
                value={share(totals.count, totals.visitors)}
                previous={share(previous.count, previous.visitors)}
                better="neither"
              />
            </Stats>
            <TrendPanel
              series={series}
              actions={<AlertButton quiet question={{ measure: 'events', event: pointId }} />}
              exportName={`event-${pointId}`}
              lines={(['count', 'visitors'] as const).map((name) => ({
                label: words[name],
                value: (at: EventCounts) => at[name],
              }))}
            />
          </>
        )}
      </Loaded>
      <FieldBreakdown pointId={pointId} />
      {renaming && point && <RenameDialog point={point} onClose={() => setRenaming(false)} />}
    </Page>
  )
}
