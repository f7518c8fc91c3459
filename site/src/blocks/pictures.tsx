import type { ReactNode } from 'react'
import type { BlockOf } from '../../../protocol/blocks.js'
import { reportMenuClick } from '../analytics/report.js'
import { ImageView } from '../media/ImageView.js'
import { ScrollList } from '../media/ScrollList.js'
import { Card, CardGrid } from '../ui/Card.js'
import { Checklist } from './lists.js'
import { Paragraphs } from './prose.js'

type FeatureProps = Pick<BlockOf<'feature'>, 'title' | 'paragraphs' | 'points'> & {
  image?: string
  children?: ReactNode
}

export function Feature({ title, image, paragraphs, points, children }: FeatureProps): ReactNode {
  return (
    <div className="feature">
      <ImageView src={image}>{children}</ImageView>
      <div>
        {title && <h2>{title}</h2>}
        <Paragraphs paragraphs={paragraphs} />
        {points && <Checklist points={points} />}
      </div>
    </div>
  )
}

export function Cards({ items }: BlockOf<'cards'>): ReactNode {
  return (
    <CardGrid count={items.length}>
      {items.map(({ title, text, image, to }) => (
        <Card
          key={title}
          title={title}
          text={text}
          to={to}
          picture={image && <ImageView src={image} />}
          onFollow={() => !to?.startsWith('/') && reportMenuClick(title)}
        />
      ))}
    </CardGrid>
  )
}

export function Gallery({ items, label }: BlockOf<'gallery'> & { label: string }): ReactNode {
  return (
    <ScrollList label={label}>
      {items.map(({ title, text, image }) => (
        <figure key={title} className="gallery-item">
          <ImageView src={image} />
          <figcaption>
            <strong>{title}</strong>
            {text}
          </figcaption>
        </figure>
      ))}
    </ScrollList>
  )
}
