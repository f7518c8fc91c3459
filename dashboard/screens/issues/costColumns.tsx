import type { ReactNode } from 'react'
import type { Estimate, Issue, IssueImpact } from '../../../protocol/issues.js'
import { NO_VALUE } from '../../kit/format.js'
import { useFormat, useProject, type Column } from '../../kit/index.js'
import { effectOf, roughly } from '../../../protocol/estimates.js'
import { useText } from './messages.js'

function CostCell({ issue: { impact }, failed }: { issue: Issue; failed: boolean }) {
  const { cost: text } = useText()
  const { compact } = useFormat()
  if (!impact) return <span className="muted">{impact === null || failed ? NO_VALUE : '…'}</span>
  const effect = effectOf(impact)
  if (effect !== 'loss') return <small className="muted">{text.effects[effect]}</small>
  const [lost, low, high] = [impact.lost, impact.low, impact.high].map((figure) => compact(roughly(figure)))
  return (
    <>
      <b>≈ {lost}</b>
      <div className="muted">
        <small>
          {low}–{high}
        </small>
      </div>
    </>
  )
}

/** For a phone, which has no room for the column. Nothing unless there is a loss. */
export function CostNote({ issue: { impact } }: { issue: Issue }): ReactNode {
  const { cost: text } = useText()
  const { number } = useFormat()
  if (!impact || effectOf(impact) !== 'loss') return null
  return <small className="toned tone-bad">{text.note(number(roughly(impact.lost)))}</small>
}

/** The estimate's column, and its interval and value for the exported file. None without a goal. */
export function useCostColumns(failed: boolean): Column<Issue>[] {
  const { cost: text } = useText()
  const { goal } = useProject()
  if (!goal) return []

  /** A loss that chance could explain sorts as none, here as on the server. */
  function columns(title: string, of: (impact: IssueImpact) => Estimate | undefined): Column<Issue>[] {
    return (['lost', 'low', 'high'] as const).map((part) => ({
      title: part === 'lost' ? title : text.bounds[part](title),
      exportOnly: true,
      value({ impact }) {
        const estimate = impact && of(impact)
        return estimate && (part === 'lost' && effectOf(impact) === 'none' ? 0 : roughly(estimate[part]))
      },
    }))
  }

  const [lost, ...bounds] = columns(text.conversionsLost, (impact) => impact)
  return [
    {
      ...lost!,
      exportOnly: false,
      secondary: true,
      as: 'number',
      width: 140,
      render: (issue) => <CostCell issue={issue} failed={failed} />,
    },
    ...bounds,
    ...(goal.valueField ? columns(text.valueLost(goal.valueField), ({ value }) => value) : []),
  ]
}
