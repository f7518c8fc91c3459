import { Alert, Button, Segmented, Select } from 'antd'
import type { ReactNode } from 'react'
import { DAY_MS } from '../../../protocol/limits.js'
import { RETENTION_COHORTS_MAX, type Cohort } from '../../../protocol/reports/analytics.js'
import { Loaded, optionsOf, Page, Panel, useScope, useUrlParam } from '../../kit/index.js'
import { usePointOptions } from '../../kit/analytics/usePointName.js'
import { useReport } from '../../kit/analytics/useReport.js'
import { CohortTable } from './CohortTable.js'
import { useText } from './messages.js'
import './retention.css'

/** A range of fewer days than `least` earns the offer of a longer one. */
const RANGES = { day: { least: 3, days: 30 }, week: { least: 14, days: 90 } } as const

/** A period that ended before the first view ever is no cohort, and its nought would drag the average down. */
function since(first: number, cohorts: Cohort[]): Cohort[] {
  return cohorts.filter((_, index) => (cohorts[index + 1]?.start ?? Infinity) > first)
}

export default function RetentionPage(): ReactNode {
  const text = useText()
  const scope = useScope()
  const events = usePointOptions()
  const [chosenUnit, setUnit] = useUrlParam('unit', 'day')
  const [chosenCohort, setCohort] = useUrlParam('cohort', 'new')
  const [pointId, setPointId] = useUrlParam('event')
  const { from, to } = scope.bounds()
  const days = (to - from) / DAY_MS
  const tooManyDays = days > RETENTION_COHORTS_MAX - 2
  const unit = chosenUnit === 'week' || tooManyDays ? 'week' : 'day'
  const cohort = chosenCohort === 'all' ? 'all' : 'new'
  const report = useReport('retention', { unit, cohort, pointId })
  const first = useReport('firstView')
  const better = RANGES[unit]

  const controls = (
    <>
      <Segmented aria-label={text.who} value={cohort} options={optionsOf(text.cohorts)} onChange={setCohort} />
      <Segmented
        aria-label={text.unit}
        value={unit}
        options={optionsOf(text.units)}
        disabled={tooManyDays}
        onChange={setUnit}
      />
      <Select
        aria-label={text.cameBack}
        className="retention-event"
        prefix={<span className="muted">{text.cameBack}</span>}
        value={pointId}
        options={[{ value: '', label: text.anyView }, ...events]}
        showSearch={{ optionFilterProp: ['label', 'value'] }}
        onChange={setPointId}
      />
    </>
  )
  const widen = (
    <Button size="small" onClick={() => scope.set({ range: `${better.days}d` })}>
      {text.widen(better.days)}
    </Button>
  )
  return (
    <Page title={text.title} description={text.description}>
      <div className="row">{controls}</div>
      {days < better.least && <Alert type="info" showIcon title={text.shortRange} action={widen} />}
      <Panel flush report={report} isEmpty={(cohorts) => !cohorts.some(({ size }) => size)} empty={text.nobody}>
        {(cohorts) => (
          <Loaded report={first}>
            {({ time }) => <CohortTable cohorts={since(time ?? 0, cohorts)} unit={unit} />}
          </Loaded>
        )}
      </Panel>
    </Page>
  )
}
