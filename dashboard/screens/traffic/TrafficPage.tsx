import { CloseOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { TrafficCounts } from '../../../protocol/reports/analytics.js'
import { SESSION_DIMENSIONS } from '../../../protocol/reports/dimensions.js'
import { Columns, EmptyState, Loaded, Page, Panel, useScope, useWords } from '../../kit/index.js'
import { Breakdown } from './Breakdown.js'
import { LiveNow } from './LiveNow.js'
import { useText } from './messages.js'
import { Totals } from './Totals.js'
import { TrendPanel } from '../../kit/analytics/TrendPanel.js'
import { useFilters } from './useFilters.js'
import { useReport } from '../../kit/analytics/useReport.js'
import { usePanels } from './usePanels.js'
import { useValueName } from './useValueName.js'

function Chips() {
  const text = useText()
  const nameOf = useValueName()
  const { filters, toggle } = useFilters()
  const chosen = SESSION_DIMENSIONS.filter((name) => filters[name])
  if (!chosen.length) return null
  return (
    <div className="row">
      {chosen.map((name) => (
        <button
          key={name}
          type="button"
          className="chip"
          title={text.removeFilter}
          onClick={() => toggle(name, filters[name]!)}
        >
          <span className="muted">{text.dimensions[name]}</span>
          <span className="truncate">{nameOf(name, filters[name]!)}</span>
          <CloseOutlined aria-hidden />
        </button>
      ))}
    </div>
  )
}

function NoTraffic() {
  const text = useText()
  const scope = useScope()
  return (
    <Panel>
      <EmptyState title={text.noTraffic}>
        {text.noTrafficHint} <Link to={scope.link('setup')}>{text.setUp}</Link>
      </EmptyState>
    </Panel>
  )
}

export default function TrafficPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const { filters } = useFilters()
  const panels = usePanels()
  // Each breakdown counts its visitors anew, so only those on screen are asked for. Pages have a report of their own.
  const breakdowns = Object.values(panels).flatMap(({ shown }) => (shown === 'page' ? [] : shown))
  const traffic = useReport('traffic', { ...filters, breakdowns: breakdowns.join() })
  const trend = useReport('trafficTrend', filters)
  const isNarrowed = traffic.isFiltered || Object.keys(filters).length > 0
  const noCampaigns = isNarrowed ? (
    text.noCampaignsHere
  ) : (
    <EmptyState title={text.noCampaigns}>{text.noCampaignsHint}</EmptyState>
  )
  const lacksReferrers = traffic.data?.breakdowns.referrer?.length === 0
  const channels = useReport('traffic', { ...filters, breakdowns: 'channel' }, { enabled: lacksReferrers })
  const isAllDirect = channels.data?.breakdowns.channel?.every(({ value }) => value === 'direct')
  const noReferrers = isAllDirect ? (isNarrowed ? text.directHere : text.allDirect) : text.noReferrers

  return (
    <Page title={text.title} description={text.description} actions={<LiveNow />}>
      <Chips />
      {traffic.data?.totals.views === 0 ? (
        <NoTraffic />
      ) : (
        <>
          <Loaded report={traffic} height={108}>
            {(data) => <Totals traffic={data} />}
          </Loaded>
          <Loaded report={trend} height={330}>
            {(series) => (
              <TrendPanel
                series={series}
                exportName="traffic"
                lines={(['views', 'visitors'] as const).map((name) => ({
                  label: words[name],
                  value: (point: TrafficCounts) => point[name],
                }))}
              />
            )}
          </Loaded>
          <Columns>
            <Breakdown tabs={panels.pages} traffic={traffic} />
            <Breakdown tabs={panels.sources} traffic={traffic} empty={noReferrers} />
            <Breakdown tabs={panels.devices} traffic={traffic} />
            <Breakdown tabs={panels.campaigns} traffic={traffic} empty={noCampaigns} />
          </Columns>
        </>
      )}
    </Page>
  )
}
