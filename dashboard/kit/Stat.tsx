import { InfoCircleOutlined } from '@ant-design/icons'
import { Tooltip } from 'antd'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useFormat } from './format.js'
import { useWords } from './words.js'

/** A change below this is shown without a colour. */
const SLIGHT_CHANGE = 0.01

interface StatProps {
  label: string
  value: number | null
  /** The same figure for the period before. Leave it out to show no comparison. */
  previous?: number | null
  /** Default: `format.number`. */
  format?: (value: number | null) => string
  /** Which way is good news. Default: higher. */
  better?: 'higher' | 'lower' | 'neither'
  /** How the figure is defined. */
  hint?: string
  /** A line under the figure. */
  note?: ReactNode
  /** From `scope.link`. */
  to?: string
}

/** A row of `Stat` tiles. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <div className="stats">{children}</div>
}

export function Stat({ label, value, previous, format, better = 'higher', hint, note, to }: StatProps): ReactNode {
  const words = useWords()
  const { number, percent } = useFormat()
  const show = format ?? number

  function comparison() {
    if (previous == null) return words.noPrevious
    if (value === previous) return words.unchanged
    if (value === null) return words.previous(show(previous))
    const rose = value > previous
    const slight = Math.abs(value / previous - 1) < SLIGHT_CHANGE
    const tone = better === 'neither' || slight ? 'muted' : rose === (better === 'higher') ? 'good' : 'bad'
    return (
      <>
        <span className={`stat-change tone-${tone}`}>
          {rose ? '↑' : '↓'} {previous !== 0 && percent(Math.abs(value / previous - 1))}
        </span>
        {words.previous(show(previous))}
      </>
    )
  }

  return (
    <div className="stat" role="group" aria-label={label}>
      <div className="stat-label">
        {to ? <Link to={to}>{label}</Link> : label}
        {hint && (
          <Tooltip title={hint} trigger={['hover', 'focus']}>
            <InfoCircleOutlined tabIndex={0} aria-label={hint} />
          </Tooltip>
        )}
      </div>
      <div className="stat-value">{show(value)}</div>
      {previous !== undefined && (
        <div className="stat-note" title={words.previousHint}>
          {comparison()}
        </div>
      )}
      {note && <div className="stat-note">{note}</div>}
    </div>
  )
}
