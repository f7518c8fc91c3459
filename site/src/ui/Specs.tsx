import type { ReactNode } from 'react'

/** Named values at the foot of a card. */
export function Specs({ specs }: { specs: [name: string, value: string][] }): ReactNode {
  return (
    <dl className="specs">
      {specs.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
