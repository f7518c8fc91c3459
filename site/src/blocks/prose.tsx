import type { ReactNode } from 'react'
import type { BlockOf } from '../../../protocol/blocks.js'
import { reportMenuClick } from '../analytics/report.js'
import { Link } from '../routing/Link.js'
import { Icon } from '../ui/Icon.js'

export function Paragraphs({ paragraphs }: { paragraphs: string[] }): ReactNode {
  return (
    <div className="prose">
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  )
}

export function Quote({ text, by }: BlockOf<'quote'>): ReactNode {
  return (
    <figure className="quote">
      <blockquote>{text}</blockquote>
      <figcaption>{by}</figcaption>
    </figure>
  )
}

export function Callout({ title, text, label, to }: BlockOf<'callout'>): ReactNode {
  const outside = !to.startsWith('/')
  return (
    <div className="callout">
      <div>
        {title && <h2>{title}</h2>}
        <p>{text}</p>
      </div>
      <Link to={to} className="button" onClick={() => outside && reportMenuClick(label)}>
        {label}
        <Icon name={outside ? 'outward' : 'arrow'} />
      </Link>
    </div>
  )
}
