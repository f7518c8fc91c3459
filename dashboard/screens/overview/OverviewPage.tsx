import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { FaultCounts, OverviewTotals } from '../../../protocol/reports/monitoring.js'
import {
  BarList,
  Columns,
  EmptyState,
  Loaded,
  Page,
  Panel,
  share,
  Stat,
  Stats,
  TrendChart,
  useFormat,
  useScope,
  useWords,
} from '../../kit/index.js'
import type { QueryOptions } from '../../kit/queries.js'
import { PickedPanel } from '../../kit/explore/PickedPanel.js'
import { usePicked } from '../../kit/explore/usePicked.js'
import { type Bounds } from '../../../protocol/ranges.js'
import { endsNow } from '../../kit/scopeParams.js'
import { AllClear } from '../../kit/monitoring/AllClear.js'
import { SampleHint } from '../../kit/monitoring/SampleHint.js'
import { useReport } from '../../kit/monitoring/useReport.js'
import { VitalTiles } from '../../kit/vitals/VitalTiles.js'
import { useText } from './messages.js'
import { TopIssues } from './TopIssues.js'

const FAULTS: { name: keyof FaultCounts; path: string; color: string }[] = [
  { name: 'jsErrors', path: 'issues', color: 'var(--chart4)' },
  { name: 'failedRequests', path: 'http', color: 'var(--chart3)' },
  { name: 'failedResources', path: 'resources', color: 'var(--chart5)' },
  { name: 'whiteScreens', path: 'white-screens', color: 'var(--chart6)' },
]

/** Someone looking at an empty overview is waiting for their first record. */
const WHILE_EMPTY = { refreshMs: 3 * SECOND_MS }

/** With the tracker alone there are views, but no session that the agent watched. A server has only errors. */
const isEmpty = ({ views, sessions, jsErrors }: OverviewTotals): boolean => views + sessions + jsErrors === 0

/** Sentry's SDKs report errors, and no visitors. */
const isUncounted = ({ failedVisitors, jsErrors }: OverviewTotals): boolean => jsErrors > 0 && !failedVisitors

function Totals({ options }: { options: QueryOptions }) {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const totals = useReport('overviewTotals', {}, options)
  const filtered = scope.filters.length > 0

  return (
    <Loaded report={totals} height={224}>
      {({ current, previous }) => (
        <>
          {isEmpty(current) && (
            <Alert
              type="info"
              showIcon
              title={filtered ? text.nothingMatches : text.nothingYet}
              description={
                !filtered && (
                  <>
                    <Link to={scope.link('setup')}>{text.toSetup}</Link>
                    <SampleHint />
                  </>
                )
              }
            />
          )}
          <Stats>
            <Stat label={words.views} value={current.views} previous={previous.views} />
            <Stat label={words.visitors} value={current.visitors} previous={previous.visitors} />
            <Stat
              label={text.failedVisitors}
              value={isUncounted(current) ? null : current.failedVisitors}
              previous={[current, previous].some(isUncounted) ? null : previous.failedVisitors}
              better="lower"
            />
            <Stat
              label={text.failedShare}
              hint={text.failedShareHint(format.number(current.failedSessions), format.number(current.sessions))}
              value={share(current.failedSessions, current.sessions)}
              previous={share(previous.failedSessions, previous.sessions)}
              format={format.percent}
              better="lower"
            />
          </Stats>
          <Stats>
            {FAULTS.map(({ name, path }) => (
              <Stat
                key={name}
                label={text[name]}
                value={current[name]}
                previous={previous[name]}
                better="lower"
                to={scope.link(path)}
              />
            ))}
          </Stats>
        </>
      )}
    </Loaded>
  )
}

export default function OverviewPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const current = useReport('overviewTotals').data?.current
  const waiting = current && isEmpty(current) && endsNow(scope.range)
  const options = waiting ? WHILE_EMPTY : {}
  const trend = useReport('overviewTrend', {}, options)
  const pages = useReport('overviewPages', {}, options)
  const hasFailures = trend.data?.points.some((point) => FAULTS.some(({ name }) => point[name]))
  const [spike, setSpike] = usePicked<Bounds>()

  return (
    <Page title={text.title}>
      <Totals options={options} />
      <Columns>
        <Panel
          title={text.traffic}
          report={trend}
          height={230}
          isEmpty={({ points }) => !points.some(({ views }) => views)}
        >
          {(series) => (
            <TrendChart
              series={series}
              height={200}
              lines={[
                { label: words.views, value: ({ views }) => views },
                { label: words.visitors, value: ({ visitors }) => visitors },
              ]}
            />
          )}
        </Panel>
        <Panel
          title={text.failures}
          actions={hasFailures && <span className="panel-hint">{text.pickHint}</span>}
          report={trend}
          height={230}
          isEmpty={() => !hasFailures}
          empty={<AllClear title={text.noFailures} />}
        >
          {(series) => (
            <TrendChart
              series={series}
              kind="bar"
              picked={spike}
              onPick={setSpike}
              height={200}
              lines={FAULTS.map(({ name, color }) => ({
                label: text[name],
                color,
                value: (point: FaultCounts) => point[name],
              }))}
            />
          )}
        </Panel>
      </Columns>
      {spike && (
        <PickedPanel
          what={text.failures}
          behind={{ subject: { measure: 'errors' }, filters: scope.filters }}
          stretch={spike}
          onClose={() => setSpike()}
        />
      )}
      <Columns layout="wide-left">
        <TopIssues options={options} />
        <Panel
          title={text.troubledPages}
          report={pages}
          empty={current?.jsErrors ? <EmptyState title={text.noPages} /> : <AllClear title={text.noFailures} />}
        >
          {(rows) => (
            <BarList
              tone="bad"
              headings={[words.filters.page, text.failedShare]}
              items={rows.map(({ page, sessions, failedSessions }) => ({
                label: page,
                value: failedSessions,
                note: format.percent(share(failedSessions, sessions)),
                onClick: () => scope.setFilter('page', page),
              }))}
            />
          )}
        </Panel>
      </Columns>
      <VitalTiles />
    </Page>
  )
}
