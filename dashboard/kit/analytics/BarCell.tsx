import type { ReactNode } from 'react'

/** A table cell's label, over a bar as long as `share` of the cell. */
export function BarCell({ label, share }: { label: string; share: number }): ReactNode {
  return (
    <div className="bar-track tone-accent" title={label}>
      <span className="bar-fill" style={{ width: `${100 * share}%` }} />
      <span className="bar-label" style={{ color: 'var(--text)' }}>
        {label}
      </span>
    </div>
  )
}
