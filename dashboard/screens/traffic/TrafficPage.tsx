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
  const traffic = useReport('traffic', filters)
  const trend = useReport('trafficTrend', filters)
  const isNarrowed = traffic.isFiltered || Object.keys(filters).length > 0
  const noCampaigns = isNarrowed ? (
    text.noCampaignsHere
  ) : (
    <EmptyState title={text.noCampaigns}>{text.noCampaignsHint}</EmptyState>
  )
  const isAllDirect = traffic.data?.breakdowns.channel.every(({ value }) => value === 'direct')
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
            <Breakdown name="pages" dimensions={['page', 'entry', 'exit']} traffic={traffic} />
            <Breakdown name="sources" dimensions={['referrer', 'channel']} traffic={traffic} empty={noReferrers} />
            <Breakdown name="devices" dimensions={['platform', 'browser', 'system', 'audience']} traffic={traffic} />
            <Breakdown
              name="campaigns"
              dimensions={['utmCampaign', 'utmSource', 'utmMedium']}
              traffic={traffic}
              empty={noCampaigns}
            />
          </Columns>
        </>
      )}
    </Page>
  )
}
