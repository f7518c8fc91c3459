import { LineChartOutlined, PlayCircleOutlined } from '@ant-design/icons'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { Link, useParams } from 'react-router-dom'
import { isUnwatched, SPREAD_NAMES, type IssueDetail } from '../../../protocol/issues.js'
import { questionParams } from '../../../protocol/reports/explore.js'
import { readableAddress } from '../../../protocol/text.js'
import {
  BarList,
  Columns,
  Page,
  Panel,
  Stat,
  Stats,
  TrendChart,
  useFormat,
  useMay,
  useScope,
  useScopedApi,
  useValueNames,
  useWords,
} from '../../kit/index.js'
import { Activity } from './Activity.js'
import { Cost } from './Cost.js'
import { HandOver } from './HandOver.js'
import type { Report } from '../../kit/queries.js'
import { StatusBadge } from '../../kit/issues/IssueName.js'
import { useText } from './messages.js'
import { Sample } from './Sample.js'
import { StatusButtons } from './StatusButtons.js'
import { useIssueTitle } from '../../kit/issues/useIssueTitle.js'
import { useSample } from './useSample.js'
import { WhoIsHit } from './WhoIsHit.js'
import './issues.css'

function Spread({ issue }: { issue: IssueDetail }) {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const scope = useScope()
  const { filter } = useValueNames()
  return (
    <Panel title={text.spread}>
      <div className="stack">
        {SPREAD_NAMES.map((name) => (
          <BarList
            key={name}
            limit={4}
            headings={[words.filters[name], words.count]}
            items={issue.spread[name].map(({ value, count }) => ({
              label: filter(name, value),
              value: count,
              note: format.percent(count / issue.count),
              onClick: value ? () => scope.setFilter(name, value) : undefined,
            }))}
          />
        ))}
      </div>
    </Panel>
  )
}

function Figures({ issue }: { issue: IssueDetail }) {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const { firstSeenAt, firstVersion, lastSeenAt } = issue
  return (
    <Stats>
      <Stat label={words.people} value={issue.people} />
      <Stat label={words.count} value={issue.count} />
      <Stat
        label={words.firstSeen}
        value={firstSeenAt}
        format={format.ago}
        note={[format.short(firstSeenAt), firstVersion && text.firstVersion(firstVersion)].filter(Boolean).join(' · ')}
      />
      <Stat
        label={words.lastSeen}
        value={lastSeenAt}
        format={format.ago}
        note={lastSeenAt && format.short(lastSeenAt)}
      />
    </Stats>
  )
}

function Links({ issue }: { issue: IssueDetail }) {
  const { id } = issue
  const text = useText()
  const { link, filters, bots } = useScope()
  const question = questionParams({ measure: 'errors', issue: id, filters, bots, groupBy: [] })
  return (
    <>
      {!isUnwatched(issue) && (
        <Link className="issues-lead" to={link('replays', { issue: id })}>
          <PlayCircleOutlined aria-hidden /> {text.replays}
        </Link>
      )}
      <Link className="issues-lead" to={link('explore', question)}>
        <LineChartOutlined aria-hidden /> {text.explore}
      </Link>
    </>
  )
}

function useBack() {
  return { path: 'issues', label: useText().title }
}

function Found({ issue, detail }: { issue: IssueDetail; detail: Report<IssueDetail> }) {
  const text = useText()
  const words = useWords()
  const canTriage = useMay('member')
  const titleOf = useIssueTitle()
  const back = useBack()
  const sample = useSample(issue)
  return (
    <Page
      title={titleOf(issue)}
      back={back}
      description={
        <div className="issues-meta">
          <StatusBadge issue={issue} always />
          <span>{text.kinds[issue.kind]}</span>
          {issue.culprit && <code className="truncate">{readableAddress(issue.culprit)}</code>}
          <Links issue={issue} />
        </div>
      }
      actions={
        <>
          <HandOver issue={issue} event={sample.event.data} />
          {canTriage && <StatusButtons issue={issue} />}
        </>
      }
    >
      {issue.noise && <Alert type="info" showIcon title={text.noiseHelp[issue.noise]} />}
      <Figures issue={issue} />
      {issue.count > 0 && (
        <Columns>
          <WhoIsHit issue={issue} />
          <Cost issue={issue} />
        </Columns>
      )}
      <Columns layout="wide-left">
        <Sample issue={issue} sample={sample} />
        <div className="stack">
          <Panel title={words.overTime} report={detail} isEmpty={({ count }) => !count}>
            {({ trend }) => (
              <TrendChart
                kind="bar"
                height={150}
                series={trend}
                lines={[{ label: words.count, value: (point) => point.count, color: 'var(--chart4)' }]}
              />
            )}
          </Panel>
          {issue.count > 0 && <Spread issue={issue} />}
          <Activity issue={issue} />
        </div>
      </Columns>
    </Page>
  )
}

export default function IssuePage(): ReactNode {
  const text = useText()
  const back = useBack()
  const { issueId = '' } = useParams()
  const detail = useScopedApi<IssueDetail>(`issues/${encodeURIComponent(issueId)}`)
  if (detail.data) return <Found key={detail.data.id} issue={detail.data} detail={detail} />
  return (
    <Page title={text.issue} back={back}>
      <Panel report={detail} height={360}>
        {() => null}
      </Panel>
    </Page>
  )
}
