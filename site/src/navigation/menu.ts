import i18next from 'i18next'
import { SECTION_IDS, SITE_ROUTES, type SectionId, type SiteRoute } from '../../../protocol/siteRoutes.js'
import { currentLanguage } from '../i18n/language.js'
import { titleOf } from '../i18n/packs.js'

export interface MenuItem {
  title: string
  /** A route, or the name of an outside link. */
  link: string
  /** A jump opens in a new tab, and its clicks are reported. */
  type: 'page' | 'jump'
}

export interface MenuGroup {
  /** Absent in a plain list. */
  title?: string
  items: MenuItem[]
}

const JUMPS: { link: string; section: SectionId; group?: string }[] = [
  { link: 'procurement', section: 'business', group: 'feed' },
  { link: 'pigOrders', section: 'business', group: 'farming' },
  { link: 'campusJobs', section: 'recruit' },
  { link: 'socialJobs', section: 'recruit' },
  { link: 'veteranJobs', section: 'recruit' },
]

export const HEADER_SECTIONS = SECTION_IDS.filter((id) => id !== 'solutions')
export const EXPANDABLE_SECTIONS: SectionId[] = ['business', 'solutions', 'news']
export const SECTIONS_WITHOUT_JOBS_ENTRY: SectionId[] = ['recruit', 'solutions']

function isOffered(route: SiteRoute): boolean {
  return !(route.enHidden && currentLanguage() === 'en')
}

/** The route that stands for this one in menus: `/honest` for `/honest/list`. */
export function menuPathOf(path: string): string {
  return `/${path.split('/')[1]}`
}

function menuRoutes(section: SectionId): SiteRoute[] {
  return SITE_ROUTES.filter(
    (route) => route.section === section && route.path === menuPathOf(route.path) && isOffered(route),
  )
}

export function firstPathOf(section: SectionId): string {
  return menuRoutes(section)[0]?.path ?? '/'
}

/** Where to go instead of a page that this language does not offer. */
export function redirectFor(route: SiteRoute | undefined): string | undefined {
  return route?.section && !isOffered(route) ? firstPathOf(route.section) : undefined
}

export function sectionTitle(section: SectionId): string {
  return i18next.t(`nav:sections.${section}`)
}

export function jumpItem(link: string): MenuItem {
  return { title: i18next.t(`nav:jumps.${link}`), link, type: 'jump' }
}

export function coCreationItem(): MenuItem {
  const link = currentLanguage() === 'en' ? firstPathOf('solutions') : 'coCreation'
  return { title: sectionTitle('solutions'), link, type: 'jump' }
}

function pageItem({ path }: SiteRoute): MenuItem {
  return { title: titleOf(path), link: path, type: 'page' }
}

export function groupsOf(section: SectionId): MenuGroup[] {
  const entries = [
    ...menuRoutes(section).map((route) => ({ group: route.group, item: pageItem(route) })),
    ...JUMPS.filter((jump) => jump.section === section).map(({ group, link }) => ({ group, item: jumpItem(link) })),
  ]
  return [...new Set(entries.map(({ group }) => group))].map((group) => ({
    title: group && i18next.t(`nav:groups.${group}`),
    items: entries.filter((entry) => entry.group === group).map(({ item }) => item),
  }))
}

/** The page and those beside it under one menu item. Most pages stand alone, and get none. */
export function tabsOf(path: string): MenuItem[] {
  const family = SITE_ROUTES.filter((route) => menuPathOf(route.path) === menuPathOf(path))
  return family.length > 1 ? family.map(pageItem) : []
}
