import type { LanguagePack } from '../../protocol/blocks.js'
import { pageKey, SITE_ROUTES, type Namespace } from '../../protocol/siteRoutes.js'
import type { Edition } from './files/edition.js'
import { offeredPage } from './offered.js'

export function languagePack(edition: Edition, namespace: Namespace): LanguagePack {
  const all = SITE_ROUTES.flatMap((route) => {
    const page = offeredPage(edition, route)
    return page ? { route, key: pageKey(route.path), page } : []
  })
  const own = all.filter(({ route }) => route.namespace === namespace)
  return {
    ...edition.texts(namespace),
    pages: Object.fromEntries(own.map(({ key, page }) => [key, page])),
    ...(namespace === 'nav' && {
      titles: Object.fromEntries(SITE_ROUTES.map((route) => [pageKey(route.path), edition.title(route)])),
    }),
    ...(namespace === 'common' && { settings: edition.settings }),
  }
}
