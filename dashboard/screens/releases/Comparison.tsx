import { Alert, type AlertProps } from 'antd'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { VitalName } from '../../../protocol/records.js'
import { releaseHeadline } from '../../../protocol/releaseText.js'
import { VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import {
  FAILURE_KINDS,
  type FailureKind,
  type ReleaseComparison,
  type ReleaseHealth,
  type ReleaseOutcome,
} from '../../../protocol/reports/releases.js'
import {
  Badge,
  Columns,
  DataTable,
  EmptyState,
  formatVital,
  Panel,
  share,
  useFormat,
  useLanguage,
  useScope,
  useUrlParam,
  useWords,
  type Column,
} from '../../kit/index.js'
import { IssueName, Spark } from '../../kit/issues/IssueName.js'
import { useIssueText } from '../../kit/issues/messages.js'
import { useIssueTitle } from '../../kit/issues/useIssueTitle.js'
import { useText } from './messages.js'
import { SideBySide, type Measure } from './SideBySide.js'

type Props = ReleaseComparison & { current: ReleaseHealth }
type Row = Props['issues'][number]

const TONES = { worse: 'bad', better: 'good', unclear: 'muted' } as const
const ALERTS: Partial<Record<ReleaseOutcome['verdict'], AlertProps['type']>> = {
  worse: 'error',
  mixed: 'warning',
  better: 'success',
}

function Headline(props: Props) {
  const { current, previous, outcome, issues } = props
  const text = useText()
  const { percent } = useFormat()
  const [against] = useUrlParam('against')
  const failing = ({ failed, sessions }: ReleaseHealth) => percent(share(failed.any, sessions))
  const added = issues.filter(({ isNew }) => isNew).length
  return (
    <Alert
      type={ALERTS[outcome.verdict] ?? 'info'}
      showIcon
      title={releaseHeadline(props, { against }, useLanguage())}
      description={
        previous &&
        outcome.verdict !== 'idle' &&
        text.summary(failing(current), failing(previous)) + (added ? text.newIssues(added) : '')
      }
    />
  )
}

function ReleaseIssues({ current, previous, issues }: Props) {
  const text = useText()
  const issueText = useIssueText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const titleOf = useIssueTitle()
  const linkTo = ({ id }: Row) => scope.link(`issues/${id}`)
  const columns: Column<Row>[] = [
    {
      title: issueText.issue,
      value: titleOf,
      render: (row) => <IssueName issue={row} to={linkTo(row)} isNew={row.isNew} />,
    },
    { title: words.overTime, render: (row) => <Spark counts={row.spark} />, width: 128, secondary: true },
    { title: words.people, value: (row) => row.people, as: 'compact', secondary: true },
    { title: current.version, value: (row) => share(row.sessions, current.sessions), as: 'percent' },
  ]
  if (previous) {
    const value = (row: Row) => share(row.previousSessions, previous.sessions)
    columns.push({ title: previous.version, value, as: 'percent', secondary: true })
  }
  return (
    <Panel title={text.issues(current.version)} hint={text.issuesHint} flush>
      {issues.length ? (
        <DataTable
          rows={issues}
          columns={columns}
          rowKey={({ id }) => id}
          pageSize={10}
          onRowClick={(row) => navigate(linkTo(row))}
        />
      ) : (
        <EmptyState title={text.noIssues} />
      )}
    </Panel>
  )
}

export function Comparison(props: Props): ReactNode {
  const { current, previous, verdicts, vitalVerdicts } = props
  const text = useText()
  const { kinds } = useIssueText()
  const format = useFormat()
  const releases = previous ? [current, previous] : [current]

  const failure = (kind: FailureKind): Measure => ({
    label: kind === 'any' ? text.anyFailure : kinds[kind],
    of: ({ failed, sessions }) => [
      format.percent(share(failed[kind], sessions)),
      text.sampleSize(format.number(failed[kind]), format.number(sessions)),
    ],
    change: verdicts && <Badge tone={TONES[verdicts[kind]]}>{text.verdicts[verdicts[kind]]}</Badge>,
  })

  function vital(name: VitalName): Measure {
    const verdict = vitalVerdicts[name]
    const [now = 0, before = 0] = releases.map(({ vitals }) => vitals[name]?.p75)
    return {
      label: name,
      of: ({ vitals }) => [
        formatVital(name, vitals[name]?.p75, format),
        text.samples(format.number(vitals[name]?.samples ?? 0)),
      ],
      change: verdict && now !== before && (
        <Badge tone={TONES[verdict]}>
          {now > before ? '↑' : '↓'} {before > 0 && format.percent(Math.abs(now / before - 1))}
        </Badge>
      ),
    }
  }
  const measured = VITAL_NAMES.filter((name) => releases.some(({ vitals }) => vitals[name]))

  return (
    <>
      <Headline {...props} />
      <Columns>
        <Panel title={text.failures} hint={text.failuresHint} flush>
          <SideBySide releases={releases} measures={FAILURE_KINDS.map(failure)} />
        </Panel>
        <Panel title={text.vitals} hint={text.vitalsHint} flush>
          {measured.length ? (
            <SideBySide releases={releases} measures={measured.map(vital)} />
          ) : (
            <EmptyState title={text.noVitals} />
          )}
        </Panel>
      </Columns>
      <ReleaseIssues {...props} />
    </>
  )
}
