import { memo, type KeyboardEvent, type ReactNode } from 'react'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { useDescribeRecord, useFormat } from '../../kit/index.js'
import { kindOf } from './kinds.js'
import { useText } from './messages.js'
import type { Gap, Stretch } from './stretches.js'

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -5 * SECOND_MS, ArrowRight: 5 * SECOND_MS }

interface MarksProps {
  start: number
  end: number
  records: StoredRecord[]
  gaps: Gap[]
  idle: Stretch[]
}

const Marks = memo(function Marks({ start, end, records, gaps, idle }: MarksProps) {
  const text = useText()
  const describe = useDescribeRecord()
  const percent = (time: number) => (100 * (Math.min(time, end) - start)) / Math.max(end - start, 1)
  const span = ({ from, to }: Stretch) => ({ left: `${percent(from)}%`, right: `${100 - percent(to)}%` })
  return (
    <div className="replay-marks" aria-hidden>
      {idle.map((stretch) => (
        <span key={stretch.from} className="replay-idle" style={span(stretch)} />
      ))}
      {gaps.map((gap) => (
        <span key={gap.from} className="replay-gap-mark" style={span(gap)} title={text.gaps[gap.reason]} />
      ))}
      {records.map((record) => {
        const kind = kindOf(record)
        if (!kind || record.happenTime < start || record.happenTime > end) return null
        return (
          <span
            key={record.id}
            className={`replay-mark replay-kind-${kind}`}
            style={{ left: `${percent(record.happenTime)}%` }}
            title={describe(record).summary}
            data-time={record.happenTime}
          />
        )
      })}
    </div>
  )
})

/** The seek bar, with a mark for each record, gap and idle stretch. */
export function Track({ time, seek, ...marks }: MarksProps & { time: number; seek(time: number): void }): ReactNode {
  const text = useText()
  const format = useFormat()
  const { start, end } = marks

  function step(event: KeyboardEvent) {
    if (!(event.key in ARROW_STEPS)) return
    event.preventDefault()
    seek(time + ARROW_STEPS[event.key]!)
  }

  return (
    <div
      className="replay-track"
      onClick={({ target }) => {
        const marked = Number((target as HTMLElement).dataset.time)
        if (marked) seek(marked)
      }}
    >
      <Marks {...marks} />
      <input
        type="range"
        aria-label={text.position}
        aria-valuetext={format.time(time)}
        min={0}
        max={end - start}
        value={time - start}
        onChange={({ target }) => seek(start + Number(target.value))}
        onKeyDown={step}
      />
    </div>
  )
}
