import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { ISSUE_KINDS } from '../../../protocol/issues.js'
import type { VitalName } from '../../../protocol/records.js'
import { VITAL_LIMITS, VITAL_NAMES } from '../../../protocol/reports/monitoring.js'
import type { FailureKind, ReleaseComparison, ReleaseHealth, Verdict } from '../../../protocol/reports/releases.js'
import {
  Badge,
  Columns,
  DataTable,
  EmptyState,
  formatVital,
  Panel,
  share,
  useFormat,
  useScope,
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
/** A vital is coloured once its p75 has moved by this share. Near nought, a share would make too much of noise. */
const CLEAR_CHANGE = 0.1
const ALERTS = { worse: 'error', mixed: 'warning', better: 'success', unclear: 'info' } as const

function vitalChange(name: VitalName, { current, previous }: Props): { change: number; verdict: Verdict } | undefined {
  const [now, before] = [current.vitals[name]?.p75, previous?.vitals[name]?.p75]
  if (now === undefined || before === undefined || now === before) return undefined
  const isClear = Math.abs(now - before) >= CLEAR_CHANGE * Math.max(before, VITAL_LIMITS[name].good / 5)
  return { change: now / before - 1, verdict: !isClear ? 'unclear' : now > before ? 'worse' : 'better' }
}

function Headline(props: Props) {
  const { current, previous, verdicts, issues } = props
  const text = useText()
  const { kinds } = useIssueText()
  const { percent } = useFormat()
  const idle = [current, previous].find((release) => release?.sessions === 0)
  if (idle) return <Alert type="info" showIcon title={text.idle(idle.version)} />
  if (!previous || !verdicts) return <Alert type="info" showIcon title={text.alone(current.version)} />
  const worse = [
    ...ISSUE_KINDS.filter((kind) => verdicts[kind] === 'worse').map((kind) => kinds[kind]),
    ...VITAL_NAMES.filter((name) => vitalChange(name, props)?.verdict === 'worse'),
  ]
  const verdict = verdicts.any !== 'worse' && worse.length ? 'mixed' : verdicts.any
  const failing = ({ failed, sessions }: ReleaseHealth) => percent(share(failed.any, sessions))
  const added = issues.filter(({ isNew }) => isNew).length
  return (
    <Alert
      type={ALERTS[verdict]}
      showIcon
      title={text.headline[verdict](current.version, previous.version, worse)}
      description={text.summary(failing(current), failing(previous)) + (added ? text.newIssues(added) : '')}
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
  const { current, previous, verdicts } = props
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
    const moved = vitalChange(name, props)
    return {
      label: name,
      of: ({ vitals }) => [
        formatVital(name, vitals[name]?.p75, format),
        text.samples(format.number(vitals[name]?.samples ?? 0)),
      ],
      change: moved && (
        <Badge tone={TONES[moved.verdict]}>
          {moved.change > 0 ? '↑' : '↓'} {Number.isFinite(moved.change) && format.percent(Math.abs(moved.change))}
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
          <SideBySide releases={releases} measures={(['any', ...ISSUE_KINDS] as const).map(failure)} />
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
