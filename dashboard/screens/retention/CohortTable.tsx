import type { ReactNode } from 'react'
import type { Cohort } from '../../../protocol/reports/analytics.js'
import { ExportButton, share, useFormat, useScope, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

/** Percent of the accent colour in the cell with the highest rate. More would cost the text its contrast. */
const DEEPEST_TINT = 45

const isRunning = ({ returned, unfinished }: Cohort, period: number) => unfinished && period === returned.length - 1
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

export function CohortTable({ cohorts, unit }: { cohorts: Cohort[]; unit: 'day' | 'week' }): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const { tz } = useScope()
  const periods = cohorts[0]!.returned.map((_, period) => period)
  const headings = [text.first[unit], words.visitors, ...periods.map((period) => text.later[unit](period + 1))]
  const highest = Math.max(...cohorts.flatMap(({ size, returned }) => returned.map((back) => back / (size || 1)))) || 1

  function cell(period: number, back: number, size: number, running = false) {
    const tint = DEEPEST_TINT * Math.sqrt(back / (size || 1) / highest)
    return (
      <td
        key={period}
        className={running ? 'retention-running' : undefined}
        style={running ? undefined : { background: `color-mix(in srgb, var(--chart1) ${tint}%, transparent)` }}
        title={text.outOf(format.number(back), format.number(size))}
      >
        {format.percent(share(back, size))}
      </td>
    )
  }

  function average(period: number) {
    const over = cohorts.filter((cohort) => period < cohort.returned.length && !isRunning(cohort, period))
    return cell(period, sum(over.map(({ returned }) => returned[period]!)), sum(over.map(({ size }) => size)))
  }

  // A cohort that no period follows yet is still gathering its visitors.
  const whole = cohorts.length > 1 ? cohorts.filter(({ returned }) => returned.length) : cohorts
  const exported = () => [
    headings.map((heading, column) => words.withUnit(heading, column ? words.units.people : tz)),
    ...cohorts.map(({ start, size, returned }) => [format.dateTime(start).slice(0, 10), size, ...returned]),
  ]

  return (
    <>
      <div className="retention-scroll" tabIndex={0} role="group" aria-label={text.title}>
        <table className="retention-table">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr className="retention-average">
              <th scope="row">{text.average}</th>
              <td>{format.number(Math.round(sum(whole.map(({ size }) => size)) / whole.length))}</td>
              {periods.map(average)}
            </tr>
            {cohorts.map((cohort) => (
              <tr key={cohort.start}>
                <th scope="row">{format.date(cohort.start)}</th>
                <td className={cohort.returned.length ? undefined : 'retention-running'}>
                  {format.number(cohort.size)}
                </td>
                {cohort.returned.map((back, period) => cell(period, back, cohort.size, isRunning(cohort, period)))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <footer className="table-foot">
        {text.hint}
        <ExportButton name="retention" rows={exported} />
      </footer>
    </>
  )
}
