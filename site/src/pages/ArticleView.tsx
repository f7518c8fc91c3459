import { t } from 'i18next'
import type { ReactNode } from 'react'
import type { Article } from '../../../protocol/content.js'
import { formatDate } from '../i18n/format.js'
import { ImageView } from '../media/ImageView.js'
import { VideoPlayer } from '../media/VideoDialog.js'
import { Link } from '../routing/Link.js'
import { ArticleBody } from './ArticleBody.js'

export function ArticleView({ article, Heading }: { article: Article; Heading: 'h1' | 'h2' }): ReactNode {
  const { title, summary, date, source, picInfo, videoInfo, isCollect, body } = article
  return (
    <article className="article">
      <Heading>{title}</Heading>
      <p className="meta">
        <time dateTime={date}>{formatDate(date)}</time>
        {source && <span>{t('article.source', { source })}</span>}
      </p>
      <p className="lead">{summary}</p>
      {videoInfo ? (
        <VideoPlayer src={videoInfo} poster={picInfo} preload="none" />
      ) : (
        picInfo && <ImageView src={picInfo} isCollect={isCollect} />
      )}
      <ArticleBody body={body} Subheading={Heading === 'h1' ? 'h2' : 'h3'} />
      <div className="article-neighbours">
        {(['newer', 'older'] as const).map((side) => {
          const neighbour = article[side]
          return (
            neighbour && (
              <Link key={side} to={neighbour.path}>
                <span>{t(`article.${side}`)}</span>
                {neighbour.title}
              </Link>
            )
          )
        })}
      </div>
    </article>
  )
}
