import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { AlertsOverview, Delivery, HistoryEntry } from '../../../protocol/alerts.js'
import { filtersLine, listedIssues, summarise, traitLines, whoIsHitLines } from '../../../protocol/alertText.js'
import { splitDashboardLink } from '../../../protocol/basePath.js'
import {
  Badge,
  DataTable,
  Panel,
  useIsPhone,
  useLanguage,
  type Column,
  type Loadable,
  useWords,
} from '../../kit/index.js'
import { useText } from './messages.js'
import { useCause } from '../../kit/alerts/useCause.js'

const Lines = ({ lines }: { lines: string[] }) =>
  lines.map((line) => (
    <div key={line} className="muted">
      {line}
    </div>
  ))

const PHASE_TONES = { firing: 'bad', recovered: 'good', test: 'muted' } as const
const STATUS_TONES = { sent: 'muted', pending: 'warn', failed: 'bad' } as const

export function History({ alerts }: { alerts: Loadable<AlertsOverview> }): ReactNode {
  const text = useText()
  const words = useWords()
  const language = useLanguage()
  const isPhone = useIsPhone()
  const causeOf = useCause()
  function stateOf({ status, permanent, attempts, throttled, error }: Delivery): string {
    if (status !== 'pending') return permanent ? text.notRetried : text.statuses[status]
    if (!error) return text.queued
    return throttled === attempts ? text.slowed : text.statuses.pending
  }
  function outcome(delivery: Delivery): string {
    const { targetName, status, error, folded, recipients = [] } = delivery
    const reached = recipients.filter((recipient) => recipient.status === 'sent').length
    return [
      targetName,
      stateOf(delivery),
      status === 'sent' && folded && text.folded(folded),
      reached > 0 && reached < recipients.length && text.reached(reached, recipients.length),
      error && causeOf(error),
    ]
      .filter(Boolean)
      .join(' · ')
  }
  const outcomes = ({ deliveries }: HistoryEntry) =>
    deliveries.length === 0 ? (
      <div className="muted">{text.noTarget}</div>
    ) : (
      deliveries.map((delivery) => (
        <div key={delivery.targetId} className={`toned tone-${STATUS_TONES[delivery.status]}`}>
          {outcome(delivery)}
        </div>
      ))
    )

  const columns: Column<HistoryEntry>[] = [
    {
      title: text.what,
      value: ({ notice }) => (notice.rule ? summarise(notice, language) : text.testMessage),
      render: ({ notice, deliveries }) => (
        <>
          <div>
            <Badge tone={PHASE_TONES[notice.phase]}>{text.phases[notice.phase]}</Badge>{' '}
            {notice.rule ? (
              <Link to={splitDashboardLink(notice.link).screen}>{summarise(notice, language)}</Link>
            ) : (
              text.testMessage
            )}
          </div>
          {listedIssues(notice).map(({ id, title, whoIsHit }) => (
            <div key={id}>
              <div className="truncate">{title || text.erasedTitle}</div>
              <Lines lines={traitLines(whoIsHit, language)} />
            </div>
          ))}
          <Lines lines={[...filtersLine(notice.rule, language), ...whoIsHitLines(notice, language)]} />
          {isPhone && outcomes({ notice, deliveries })}
        </>
      ),
    },
    {
      title: text.delivery,
      value: ({ deliveries }) => deliveries.map(outcome).join('; '),
      render: outcomes,
      width: 340,
      secondary: true,
    },
    { title: words.time, value: ({ notice }) => notice.time, as: 'ago' },
  ]

  return (
    <Panel flush title={text.history} report={alerts} isEmpty={({ history }) => !history.length} empty={text.noHistory}>
      {({ history }) => (
        <DataTable rows={history} columns={columns} rowKey={({ notice }) => notice.id} exportName="alerts" />
      )}
    </Panel>
  )
}
