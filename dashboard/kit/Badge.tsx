import type { ReactNode } from 'react'
import type { Tone } from './theme.js'

/** A short status or category. */
export function Badge({ tone = 'muted', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>
}
