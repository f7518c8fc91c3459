import { Button } from 'antd'
import { useState, type ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useFormat } from './format.js'
import type { Tone } from './theme.js'
import { useWords } from './words.js'

export interface BarItem {
  /** Empty shows as "(unknown)". */
  label: string
  value: number
  /** A second, quieter figure, such as a share. */
  note?: ReactNode
  /** From `scope.link`. */
  to?: string
  onClick?: () => void
}

interface BarListProps {
  items: BarItem[]
  /** Column headings: the label's, then the value's. */
  headings?: [string, string]
  format?: (value: number) => string
  tone?: Tone
  /** Rows shown until "Show all" is pressed. */
  limit?: number
}

/** A ranking, in the order given, with each row's bar behind its label. */
export function BarList({ items, headings, format, tone = 'accent', limit = 8 }: BarListProps): ReactNode {
  const words = useWords()
  const { number } = useFormat()
  const [all, setAll] = useState(false)
  // The button takes a row itself, so it never stands in for just one.
  const folds = items.length > limit + 1
  const most = Math.max(...items.map(({ value }) => value)) || 1

  function row({ label, value, note, to, onClick }: BarItem) {
    const content = (
      <>
        <span className="bar-track" title={label}>
          <span className="bar-fill" style={{ width: `${(100 * value) / most}%` }} />
          <span className="bar-label">{label || words.unknown}</span>
        </span>
        {note !== undefined && <span className="bar-note">{note}</span>}
        <span className="bar-value">{(format ?? number)(value)}</span>
      </>
    )
    if (to)
      return (
        <Link className="bar-row" to={to}>
          {content}
        </Link>
      )
    if (onClick)
      return (
        <button className="bar-row" type="button" onClick={onClick}>
          {content}
        </button>
      )
    return <div className="bar-row">{content}</div>
  }

  return (
    <div className={`bar-list tone-${tone}`}>
      {headings && (
        <div className="bar-headings">
          <span>{headings[0]}</span>
          <span>{headings[1]}</span>
        </div>
      )}
      <ol>
        {(folds && !all ? items.slice(0, limit) : items).map((item, index) => (
          <li key={index}>{row(item)}</li>
        ))}
      </ol>
      {folds && (
        <Button type="link" size="small" onClick={() => setAll(!all)}>
          {all ? words.showFewer : words.showAll(items.length)}
        </Button>
      )}
    </div>
  )
}
