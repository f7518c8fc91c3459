/** The site's one route table. The browser draws from it; the server checks and searches the page files by it. */

export const SITE_LANGUAGES = ['zh-CN', 'en'] as const
export type SiteLanguage = (typeof SITE_LANGUAGES)[number]

export const NAMESPACES = [
  'common',
  'companyProfile',
  'footer',
  'fourBusiness',
  'home',
  'nav',
  'qualityConstruction',
  'recruit',
  'securities',
  'social',
  'sustainability',
  'user',
] as const
export type Namespace = (typeof NAMESPACES)[number]

/** In menu order. A section's position is the `module` of its banners. */
export const SECTION_IDS = [
  'home',
  'company',
  'business',
  'quality',
  'securities',
  'recruit',
  'sustainability',
  'solutions',
  'news',
] as const
export type SectionId = (typeof SECTION_IDS)[number]

export interface SiteRoute {
  path: string
  namespace: Namespace
  section?: SectionId
  /** Its heading in the section's menu. */
  group?: string
  /** Offered in Chinese only. */
  enHidden?: true
}

/** In menu order. A route below another, like `/honest/list`, is a tab of that one. */
export const SITE_ROUTES: readonly SiteRoute[] = [
  { path: '/', namespace: 'home', section: 'home' },
  { path: '/search', namespace: 'common' },
  { path: '/introduction', namespace: 'companyProfile', section: 'company' },
  { path: '/developProcess', namespace: 'companyProfile', section: 'company' },
  { path: '/culture', namespace: 'companyProfile', section: 'company' },
  { path: '/enterpriseDynamics', namespace: 'companyProfile', section: 'company' },
  { path: '/manageTeam', namespace: 'companyProfile', section: 'company' },
  { path: '/party', namespace: 'companyProfile', section: 'company', enHidden: true },
  { path: '/contactUs', namespace: 'companyProfile', section: 'company' },
  { path: '/contact', namespace: 'companyProfile', section: 'company' },
  { path: '/honest', namespace: 'user', section: 'company' },
  { path: '/honest/list', namespace: 'user', section: 'company' },
  { path: '/honest/reportChannel', namespace: 'user', section: 'company' },
  { path: '/honest/report', namespace: 'user', section: 'company' },
  { path: '/lowProtein', namespace: 'fourBusiness', section: 'business', group: 'feed' },
  { path: '/feedProcessing', namespace: 'fourBusiness', section: 'business', group: 'feed' },
  { path: '/feedSales', namespace: 'fourBusiness', section: 'business', group: 'feed' },
  { path: '/valueBreeding', namespace: 'fourBusiness', section: 'business', group: 'breeding' },
  { path: '/pigPrice', namespace: 'fourBusiness', section: 'business', group: 'breeding' },
  { path: '/pigSales', namespace: 'fourBusiness', section: 'business', group: 'breeding' },
  { path: '/smartTechnology', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/healthControl', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/engineer', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/pigSell', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/pigletSell', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/threeGuarantees', namespace: 'fourBusiness', section: 'business', group: 'farming' },
  { path: '/cooperativePartner', namespace: 'fourBusiness', section: 'business', group: 'pork' },
  { path: '/porkSales', namespace: 'fourBusiness', section: 'business', group: 'pork' },
  { path: '/control', namespace: 'qualityConstruction', section: 'quality' },
  { path: '/certification', namespace: 'qualityConstruction', section: 'quality' },
  { path: '/worth', namespace: 'qualityConstruction', section: 'quality' },
  { path: '/welfare', namespace: 'qualityConstruction', section: 'quality' },
  { path: '/empowerment', namespace: 'qualityConstruction', section: 'quality' },
  { path: '/financial', namespace: 'securities', section: 'securities' },
  { path: '/announcement', namespace: 'securities', section: 'securities', enHidden: true },
  { path: '/securities', namespace: 'securities', section: 'securities' },
  { path: '/securities/surveyList', namespace: 'securities', section: 'securities' },
  { path: '/securities/detail', namespace: 'securities', section: 'securities' },
  { path: '/securities/marketNews', namespace: 'securities', section: 'securities' },
  { path: '/recruitConsulting', namespace: 'recruit', section: 'recruit' },
  { path: '/development', namespace: 'recruit', section: 'recruit' },
  { path: '/esgAdminister', namespace: 'sustainability', section: 'sustainability', group: 'governance' },
  { path: '/riskManagement', namespace: 'sustainability', section: 'sustainability', group: 'governance' },
  { path: '/businessEthics', namespace: 'sustainability', section: 'sustainability', group: 'governance' },
  { path: '/reportPolicy', namespace: 'sustainability', section: 'sustainability', group: 'governance' },
  { path: '/environmentalManage', namespace: 'sustainability', section: 'sustainability', group: 'environment' },
  { path: '/greenLowCarbon', namespace: 'sustainability', section: 'sustainability', group: 'environment' },
  { path: '/waterResourceManage', namespace: 'sustainability', section: 'sustainability', group: 'environment' },
  { path: '/wastePollutionControl', namespace: 'sustainability', section: 'sustainability', group: 'environment' },
  { path: '/biologicalDiversity', namespace: 'sustainability', section: 'sustainability', group: 'environment' },
  { path: '/productQuality', namespace: 'sustainability', section: 'sustainability', group: 'society' },
  { path: '/sustainableSupplyChain', namespace: 'sustainability', section: 'sustainability', group: 'society' },
  { path: '/employeeCare', namespace: 'sustainability', section: 'sustainability', group: 'society' },
  { path: '/communityProsperityTogether', namespace: 'sustainability', section: 'sustainability', group: 'society' },
  { path: '/ecology', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/foodSafety', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/animalWelfare', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/newFarmers', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/povertyAlleviation', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/ruralVitalization', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/publicWelfare', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/welfareDynamics', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/reportDownload', namespace: 'social', section: 'sustainability', group: 'responsibility' },
  { path: '/airFiltration', namespace: 'fourBusiness', section: 'solutions', group: 'barns' },
  { path: '/biosafety', namespace: 'fourBusiness', section: 'solutions', group: 'barns' },
  { path: '/smartMonitor', namespace: 'fourBusiness', section: 'solutions', group: 'barns' },
  { path: '/pigFarmDesign', namespace: 'fourBusiness', section: 'solutions', group: 'barns' },
  { path: '/wastewater', namespace: 'fourBusiness', section: 'solutions', group: 'land' },
  { path: '/deodorization', namespace: 'fourBusiness', section: 'solutions', group: 'land' },
  { path: '/highStandardFarmland', namespace: 'fourBusiness', section: 'solutions', group: 'land' },
  { path: '/companyDynamic', namespace: 'companyProfile', section: 'news', group: 'stories' },
  { path: '/industryNews', namespace: 'companyProfile', section: 'news', group: 'stories' },
  { path: '/mediaCenter', namespace: 'companyProfile', section: 'news', group: 'media', enHidden: true },
  { path: '/opticCentre', namespace: 'companyProfile', section: 'news', group: 'media' },
]

/** What a page may read from the query behind its hash. */
export const VISIT_PARAMETERS: readonly string[] = ['id', 'key', 'page', 'topic', 'type', 'year']

/** Names a page's file and its place in a language pack: `/honest/list` is `honestList`. */
export function pageKey(path: string): string {
  return path.slice(1).replace(/\/(.)/g, (_, initial: string) => initial.toUpperCase()) || 'home'
}
