import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ArticleType } from '../../../protocol/content.js'
import { RequestError } from '../api/http.js'
import { useContent } from '../api/useContent.js'
import { Loaded } from '../loading/Loaded.js'
import { usePageTitle } from '../routing/usePageTitle.js'
import { useVisit, type Visit } from '../routing/visit.js'
import { ArticleView } from './ArticleView.js'
import { Breadcrumbs } from './Breadcrumbs.js'
import { NotFound } from './NotFound.js'

const LISTED_AT: Record<ArticleType, string> = {
  company: '/companyDynamic',
  industry: '/industryNews',
  media: '/mediaCenter',
  video: '/opticCentre',
  event: '/enterpriseDynamics',
  party: '/party',
  integrity: '/honest/list',
  survey: '/securities/surveyList',
  market: '/securities/marketNews',
  responsibility: '/welfareDynamics',
}

/** `?id=ID`, or else the path's last segment. */
export function articleIdOf({ path, query }: Omit<Visit, 'id'>): string {
  const segment = path.slice(path.lastIndexOf('/') + 1)
  try {
    return query.get('id')?.trim() || decodeURIComponent(segment)
  } catch {
    return segment
  }
}

/** Whatever is not in the route table. */
export function ArticlePage(): ReactNode {
  const visit = useVisit()
  const isWelfare = visit.query.get('type') === 'responsibility'
  return (
    <ArticleById
      call={isWelfare ? '/socialResponsibility/dynamicDetail' : '/introduce/detail'}
      id={articleIdOf(visit)}
    />
  )
}

interface ArticleByIdProps {
  call: '/introduce/detail' | '/bondMatter/newDetail' | '/socialResponsibility/dynamicDetail'
  id: string
}

export function ArticleById({ call, id }: ArticleByIdProps): ReactNode {
  const { t } = useTranslation()
  const { route } = useVisit()
  const article = useContent(call, { id })
  const { data, error } = article
  // 400: the address holds something that could not be an id at all.
  const unknown = error instanceof RequestError && (error.code === 404 || error.code === 400)
  usePageTitle(data?.title ?? (error && t(unknown ? 'notFound.title' : 'article.title')))

  if (unknown) return <NotFound />
  return (
    <Loaded load={article}>
      {(found) => (
        <>
          {!route && <Breadcrumbs path={LISTED_AT[found.type]} />}
          <ArticleView article={found} Heading="h1" />
        </>
      )}
    </Loaded>
  )
}
