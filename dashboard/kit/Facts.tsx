import type { ReactNode } from 'react'

export type Fact = [label: string, value: ReactNode]

/** Labelled values. Empty ones are left out. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => value != null && value !== '' && value !== false)
        .map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}
