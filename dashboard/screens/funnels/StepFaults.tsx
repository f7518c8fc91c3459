import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import {
  FAULT_SPAN_MS,
  type FunnelStepResult,
  type Outcomes,
  type StepFault,
} from '../../../protocol/reports/analytics.js'
import {
  Badge,
  DataTable,
  EmptyState,
  Panel,
  share,
  useFormat,
  useIsPhone,
  useScope,
  type Column,
} from '../../kit/index.js'
import { useText } from './messages.js'

type Row = Outcomes & Partial<StepFault>

export function StepFaults({ step }: { step: FunnelStepResult }): ReactNode {
  const text = useText()
  const scope = useScope()
  const isPhone = useIsPhone()
  const { number, percent, span } = useFormat()
  const hint = text.faultsHint(span(FAULT_SPAN_MS))

  function describe({ type, issueId, title, standsOut }: Row) {
    if (!type) return <strong>{text.anyFault}</strong>
    return (
      <>
        <Link className="funnel-fault" title={title} to={scope.link(`issues/${issueId}`)}>
          {title || text.types[type]}
        </Link>
        <span className="muted">{text.types[type]}</span>{' '}
        {standsOut && (
          <span title={text.standsOutHint}>
            <Badge tone="bad">{text.standsOut}</Badge>
          </span>
        )}
      </>
    )
  }

  const rate = (group: keyof Outcomes, title: string): Column<Row>[] => [
    {
      title: isPhone ? text[group] : title,
      as: 'percent',
      width: isPhone ? 104 : 200,
      value: (row) => share(row[group], step[group]),
      render: (row) => (
        <>
          <b>{percent(share(row[group], step[group]))}</b>
          <div className="muted">{text.outOf(number(row[group]), number(step[group]))}</div>
        </>
      ),
    },
    { title: text.metIt(text[group]), value: (row) => row[group], exportOnly: true },
    { title: text[group], value: () => step[group], exportOnly: true },
  ]
  const columns: Column<Row>[] = [
    { title: text.fault, value: (row) => row.title ?? text.anyFault, render: describe },
    { title: text.type, value: ({ type }) => type && text.types[type], exportOnly: true },
    ...rate('dropped', text.amongDropped),
    ...rate('continued', text.amongContinued),
  ]

  return (
    <Panel flush title={text.faultsAfter(step.name)} hint={hint}>
      {step.faults.length ? (
        <DataTable<Row>
          rows={[step.anyFault, ...step.faults]}
          columns={columns}
          rowKey={({ type, issueId }) => `${type} ${issueId}`}
          exportName="funnel-faults"
          pageSize={8}
        />
      ) : (
        <EmptyState title={step.dropped ? text.noFaults : text.noDropOuts} />
      )}
    </Panel>
  )
}
