import type { ReactNode } from 'react'
import {
  LOAD_MILESTONES,
  LOAD_PHASES,
  type LoadTiming,
  type Percentiles,
} from '../../../protocol/reports/monitoring.js'
import { seriesColor, useFormat, useRecordText, useWords } from '../../kit/index.js'
import { useText } from './messages.js'

type Timings = Record<LoadTiming, Percentiles>

/** Lays the median phases end to end, with the TLS handshake inside the connection. */
function barsOf(timings: Timings) {
  let end = 0
  const phases = LOAD_PHASES.map((name, index) => {
    const length = timings[name].p50 ?? 0
    if (name !== 'ssl') end += length
    return { name, start: Math.max(0, end - length), length, color: seriesColor(index < 3 ? 2 : index < 5 ? 1 : 0) }
  })
  const milestones = LOAD_MILESTONES.map((name) => ({
    name,
    start: 0,
    length: timings[name].p50 ?? 0,
    color: 'var(--edge)',
  }))
  return [...phases, ...milestones]
}

export function Waterfall({ timings }: { timings: Timings }): ReactNode {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const labels = useRecordText().timings
  const bars = barsOf(timings)
  const whole = Math.max(1, ...bars.map(({ start, length }) => start + length))
  const percent = (ms: number) => `${(100 * ms) / whole}%`

  return (
    <table className="waterfall">
      <thead>
        <tr>
          <th colSpan={2}>{text.phase}</th>
          <th>{text.median}</th>
          <th className="waterfall-more">p95</th>
          <th className="waterfall-more">{words.samples}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map(({ name, start, length, color }) => (
          <tr key={name} className={name === LOAD_MILESTONES[0] ? 'waterfall-break' : undefined}>
            <th scope="row">{labels[name]}</th>
            <td className="waterfall-track">
              {timings[name].samples > 0 && (
                <span style={{ marginLeft: percent(start), width: percent(length), background: color }} />
              )}
            </td>
            <td>{format.duration(timings[name].p50)}</td>
            <td className="waterfall-more muted">{format.duration(timings[name].p95)}</td>
            <td className="waterfall-more muted">{format.compact(timings[name].samples)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
