import type { ReactNode } from 'react'
import type { Goal } from '../../../protocol/admin.js'
import { isUnwatched, type Estimate, type IssueDetail, type IssueImpact } from '../../../protocol/issues.js'
import { usePointOptions } from '../../kit/analytics/usePointName.js'
import { Facts, Panel, share, useFormat, useProject } from '../../kit/index.js'
import { effectOf, roughly } from '../../../protocol/estimates.js'
import { useText } from './messages.js'
import { NameGoal } from './NameGoal.js'

function Finding({ impact, goal: { valueField = '' } }: { impact: IssueImpact; goal: Goal }) {
  const { cost: text } = useText()
  const { number } = useFormat()
  const show = (figure: number) => number(roughly(figure))
  const size = (figure: number) => show(Math.abs(figure))
  const { lost, low, high, value } = impact
  const effect = effectOf(impact)

  if (effect !== 'loss') {
    return (
      <div className="issues-finding">
        <strong>{text.effects[effect]}</strong>
        <p className="muted">
          {effect === 'none' ? text.holdsZero(size(low), size(high)) : text.gained(size(lost), size(high), size(low))}
        </p>
      </div>
    )
  }
  const figure = (label: string, { lost, low, high }: Estimate) => (
    <div role="group" aria-label={label}>
      <div className="muted">{label}</div>
      <div className="stat-value">≈ {show(lost)}</div>
      <div className="stat-note">{text.interval(show(Math.min(low, high)), show(Math.max(low, high)))}</div>
    </div>
  )
  return (
    <div className="issues-estimates">
      {figure(text.conversionsLost, impact)}
      {value &&
        (value.lost ? figure(text.valueLost(valueField), value) : <p className="muted">{text.noValue(valueField)}</p>)}
    </div>
  )
}

function Counts({ impact: { hit, others, unmatched } }: { impact: IssueImpact }) {
  const { cost: text } = useText()
  const { number, percent } = useFormat()
  return (
    <Facts
      facts={[
        [
          text.hit,
          text.hitCounts(number(hit.sessions), number(hit.converted), percent(share(hit.converted, hit.sessions))),
        ],
        [text.others, text.otherCounts(number(others.views), percent(others.rate))],
        [text.unmatched, unmatched > 0 && text.unmatchedCount(unmatched, number(unmatched))],
      ]}
    />
  )
}

function GoalCost({ impact, goal }: { impact: IssueImpact | null; goal: Goal }) {
  const { cost: text } = useText()
  const name = usePointOptions().find(({ value }) => value === goal.event)?.label ?? goal.event
  return (
    <Panel title={text.title} hint={text.hint(name)}>
      {impact ? (
        <div className="stack">
          <Finding impact={impact} goal={goal} />
          <Counts impact={impact} />
        </div>
      ) : (
        <div className="issues-finding">
          <strong>{text.tooLittle}</strong>
          <p className="muted">{text.tooLittleHint}</p>
        </div>
      )}
    </Panel>
  )
}

export function Cost({ issue }: { issue: IssueDetail }): ReactNode {
  const { cost: text } = useText()
  const { goal } = useProject()
  if (goal && !isUnwatched(issue)) return <GoalCost impact={issue.impact} goal={goal} />
  return (
    <Panel title={text.title}>{isUnwatched(issue) ? <p className="muted">{text.needsAgent}</p> : <NameGoal />}</Panel>
  )
}
