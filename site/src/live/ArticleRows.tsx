import { t } from 'i18next'
import type { ReactNode } from 'react'
import type { ArticleSummary } from '../../../protocol/content.js'
import { formatDate } from '../i18n/format.js'
import { ImageView } from '../media/ImageView.js'
import { Link } from '../routing/Link.js'

export function ArticleRows({
  articles,
  pictures = false,
}: {
  articles: ArticleSummary[]
  pictures?: boolean
}): ReactNode {
  return (
    <ul className="rows" data-pictures={pictures}>
      {articles.map(({ id, type, path, title, summary, date, topic, source, picInfo, isCollect }) => (
        <li key={id}>
          {pictures && <ImageView src={picInfo} isCollect={isCollect} />}
          <div>
            <p className="meta">
              <time dateTime={date}>{formatDate(date)}</time>
              {topic && <span>{t(`topics.${topic}`)}</span>}
              {source && <span>{source}</span>}
            </p>
            <h3>
              <Link to={type === 'responsibility' ? `${path}&type=${type}` : path} className="covering-link">
                {title}
              </Link>
            </h3>
            <p className="row-summary">{summary}</p>
          </div>
        </li>
      ))}
    </ul>
  )
}
