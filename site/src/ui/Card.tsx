import type { ReactNode } from 'react'
import { Link } from '../routing/Link.js'
import { Icon } from './Icon.js'

interface CardProps {
  title: string
  text: string
  /** A small line above the title. */
  kicker?: ReactNode
  picture?: ReactNode
  /** Makes the whole card a link. */
  to?: string
  onFollow?: () => void
  children?: ReactNode
}

export function Card({ title, text, kicker, picture, to, onFollow, children }: CardProps): ReactNode {
  return (
    <li className="card">
      {picture}
      <div className="card-body">
        {kicker && <p className="kicker">{kicker}</p>}
        <h3>
          {to ? (
            <Link to={to} className="covering-link" onClick={onFollow}>
              {title}
              <Icon name={to.startsWith('/') ? 'arrow' : 'outward'} />
            </Link>
          ) : (
            title
          )}
        </h3>
        <p>{text}</p>
        {children}
      </div>
    </li>
  )
}

/** Two and four cards go in pairs, so that no row is left with one. */
export function CardGrid({ count, children }: { count?: number; children: ReactNode }): ReactNode {
  return (
    <ul className="cards" data-pairs={count === 2 || count === 4}>
      {children}
    </ul>
  )
}
