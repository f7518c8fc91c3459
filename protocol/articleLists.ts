import type { ArticleType } from './content.js'
import { SITE_ROUTES, type SiteRoute } from './siteRoutes.js'

/** The page that lists each type of article. */
export const LISTED_AT: Record<ArticleType, string> = {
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

/** An article is offered in the same languages as this route. */
export function listRouteOf(type: ArticleType): SiteRoute | undefined {
  return SITE_ROUTES.find(({ path }) => path === LISTED_AT[type])
}
