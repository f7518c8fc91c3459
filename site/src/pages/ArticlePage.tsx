import { t } from 'i18next'
import { useEffect, type ReactNode } from 'react'
import { LISTED_AT, listRouteOf } from '../../../protocol/articleLists.js'
import { RequestError } from '../api/http.js'
import { useContent } from '../api/useContent.js'
import { Loaded, Waiting } from '../loading/Loaded.js'
import { redirectFor } from '../navigation/menu.js'
import { replacePage } from '../routing/entries.js'
import { usePageTitle } from '../routing/usePageTitle.js'
import { hrefOf, useVisit, type Visit } from '../routing/visit.js'
import { ArticleView } from './ArticleView.js'
import { Breadcrumbs } from './Breadcrumbs.js'
import { NotFound } from './NotFound.js'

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
  const { route } = useVisit()
  const article = useContent(call, { id })
  const { data, error } = article
  // 400: the address holds something that could not be an id at all.
  const unknown = error instanceof RequestError && (error.code === 404 || error.code === 400)
  const redirect = data && redirectFor(listRouteOf(data.type))
  usePageTitle(redirect ? undefined : (data?.title ?? (error && t(unknown ? 'notFound.title' : 'article.title'))))
  useEffect(() => {
    if (redirect) replacePage(hrefOf(redirect))
  }, [redirect])

  if (redirect) return <Waiting />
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
