import type { ReactNode } from 'react'
import type { SiteRoute } from '../../../protocol/siteRoutes.js'
import { Blocks } from '../blocks/Blocks.js'
import { loadPage, titleOf } from '../i18n/packs.js'
import { Loaded } from '../loading/Loaded.js'
import { lazyChunk } from '../loading/lazyChunk.js'
import { useLoad } from '../loading/useLoad.js'
import { TabBar } from '../navigation/TabBar.js'
import { usePageTitle } from '../routing/usePageTitle.js'
import { useVisit } from '../routing/visit.js'
import { Breadcrumbs } from './Breadcrumbs.js'

const ArticleById = lazyChunk(async () => (await import('./ArticlePage.js')).ArticleById)

const SECURITIES_DETAIL = '/securities/detail'

export function RoutePage({ route }: { route: SiteRoute }): ReactNode {
  const id = useVisit().query.get('id')
  return (
    <>
      {route.section !== 'home' && <Breadcrumbs path={route.path} />}
      <TabBar path={route.path} />
      {route.path === SECURITIES_DETAIL && id ? (
        <ArticleById call="/bondMatter/newDetail" id={id} />
      ) : (
        <PageOfBlocks route={route} />
      )}
    </>
  )
}

function PageOfBlocks({ route }: { route: SiteRoute }): ReactNode {
  usePageTitle(titleOf(route.path))
  const page = useLoad(route.path, () => loadPage(route))
  return (
    <Loaded load={page}>
      {({ title, lead, blocks }) => (
        <>
          <div className="page-head">
            <h1>{route.section === 'home' ? lead : title}</h1>
            {route.section !== 'home' && <p className="lead">{lead}</p>}
          </div>
          <Blocks blocks={blocks} pageTitle={title} />
        </>
      )}
    </Loaded>
  )
}
