import type { ReactNode } from 'react'
import type { Tags } from '../../../protocol/records.js'

/** A fact's value for a record's tags. It is nothing without any, so that the fact is left out. */
export function tagList(tags: Tags = {}): ReactNode {
  const pairs = Object.entries(tags)
  if (!pairs.length) return undefined
  return (
    <ul className="record-tags">
      {pairs.map(([name, value]) => (
        <li key={name}>
          <span className="muted">{name}</span> {String(value)}
        </li>
      ))}
    </ul>
  )
}
