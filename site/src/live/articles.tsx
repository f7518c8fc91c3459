import { t } from 'i18next'
import type { ReactNode } from 'react'
import {
  EVENT_TYPES,
  type ArticleSummary,
  type NEWS_TYPES,
  type SECURITIES_NEWS_TYPES,
} from '../../../protocol/content.js'
import { getContent, useContent } from '../api/useContent.js'
import { formatDate } from '../i18n/format.js'
import { Loaded } from '../loading/Loaded.js'
import { useLoad } from '../loading/useLoad.js'
import { ImageView } from '../media/ImageView.js'
import { PlayOverlay } from '../media/PlayOverlay.js'
import { ArticleView } from '../pages/ArticleView.js'
import { Card, CardGrid } from '../ui/Card.js'
import { ArticleRows } from './ArticleRows.js'
import { PagedList } from './PagedList.js'
import { FilteredList, TypeFilter } from './filters.js'
import { useListing } from './useListing.js'

export function News({ type, pictures }: { type: (typeof NEWS_TYPES)[number]; pictures?: boolean }): ReactNode {
  const listing = useListing()
  return (
    <FilteredList listing={listing} load={useContent('/introduce/newsList', { type, ...listing.narrowed })}>
      {(articles) => <ArticleRows articles={articles} pictures={pictures} />}
    </FilteredList>
  )
}

export function SecuritiesNews({ type }: { type: (typeof SECURITIES_NEWS_TYPES)[number] }): ReactNode {
  const listing = useListing()
  return (
    <FilteredList listing={listing} load={useContent('/bondMatter/newList', { type, ...listing.narrowed })}>
      {(articles) => <ArticleRows articles={articles} />}
    </FilteredList>
  )
}

export function WelfareNews(): ReactNode {
  const listing = useListing()
  return (
    <FilteredList listing={listing} load={useContent('/socialResponsibility/dynamicList', listing.narrowed)}>
      {(articles) => <ArticleRows articles={articles} pictures />}
    </FilteredList>
  )
}

export function Events(): ReactNode {
  const listing = useListing(EVENT_TYPES.length)
  const events = useContent('/introduce/newsList', { type: 'event', typeCode: listing.typeCode, ...listing.paging })
  return (
    <>
      <TypeFilter listing={listing} typeNames={EVENT_TYPES.map((type) => t(`eventTypes.${type}`))} />
      <PagedList listing={listing} load={events}>
        {(articles) => <ArticleCards articles={articles} />}
      </PagedList>
    </>
  )
}

export function Videos(): ReactNode {
  const listing = useListing()
  return (
    <FilteredList listing={listing} load={useContent('/introduce/newsList', { type: 'video', ...listing.narrowed })}>
      {(articles) => <ArticleCards articles={articles} />}
    </FilteredList>
  )
}

function ArticleCards({ articles }: { articles: ArticleSummary[] }): ReactNode {
  return (
    <CardGrid>
      {articles.map(({ id, path, title, summary, date, picInfo, videoInfo, isCollect }) => (
        <Card
          key={id}
          to={path}
          title={title}
          text={summary}
          kicker={<time dateTime={date}>{formatDate(date)}</time>}
          picture={
            <ImageView src={picInfo} isCollect={isCollect}>
              {videoInfo && <PlayOverlay src={videoInfo} title={title} />}
            </ImageView>
          }
        />
      ))}
    </CardGrid>
  )
}

export function LatestSurvey(): ReactNode {
  const latest = useLoad('latest', async () => {
    const [newest] = (await getContent('/bondMatter/newList', { type: 'survey', pageSize: 1 })).list
    return newest ? getContent('/bondMatter/newDetail', { id: newest.id }) : null
  })
  return (
    <Loaded load={latest}>
      {(article) =>
        article ? <ArticleView article={article} Heading="h2" /> : <p className="notice">{t('list.empty')}</p>
      }
    </Loaded>
  )
}
