import { expect, test } from 'vitest'
import type { LiveSource, Page } from '../../protocol/blocks.js'
import { SITE_ROUTES } from '../../protocol/siteRoutes.js'
import { DEFAULT_SETTINGS } from '../../server/platform/settings.js'
import { COLLECTION_SCHEMAS, type CollectionName } from '../../server/website/files/collectionSchemas.js'
import { contentReader } from '../../server/website/files/folder.js'

/** In Chinese characters, without digits or punctuation. */
const LEAST = { page: 500, article: 200 }
const MOST_USES = 2

/** A page with one of these is there for the form, or for dated items that come and go, so it has no floor. */
const FEEDS: LiveSource[] = [
  'search',
  'reportForm',
  'homeNews',
  'events',
  'companyNews',
  'industryNews',
  'mediaNews',
  'partyNews',
  'integrityNews',
  'welfareNews',
  'videos',
  'announcements',
  'surveys',
  'latestSurvey',
  'marketNews',
  'reports',
  'policies',
  'finance',
  'stock',
]

/** Standing lists, which count as part of the page that shows them. */
const STANDING: Partial<Record<LiveSource, CollectionName>> = {
  brief: 'brief',
  milestones: 'milestones',
  leaders: 'leaders',
  breedingPigs: 'breedingPigs',
  meatSale: 'meatSale',
  partners: 'partners',
  certifications: 'certifications',
  publicWelfare: 'welfare',
}

const { zh: site } = await contentReader(DEFAULT_SETTINGS.contentFolder)()
const pages = SITE_ROUTES.map((route) => ({ path: route.path, page: site.page(route)! }))

const sourcesOf = (page: Page) => page.blocks.flatMap((block) => (block.type === 'live' ? block.source : []))
const withLists = (page: Page) => [
  page,
  sourcesOf(page).map((each) => STANDING[each] && site.collection(STANDING[each])),
]
const lengthOf = (value: unknown) => JSON.stringify(value).match(/\p{Script=Han}/gu)?.length ?? 0
const picturesIn = (value: unknown) => JSON.stringify(value).match(/\/media\/art\/[\w.-]+/g) ?? []
const usedOver = (most: number, pictures: string[]) =>
  [...new Set(pictures)].filter((picture) => pictures.filter((each) => each === picture).length > most)

test('no page is thin, unless it is a list or a form', () => {
  const lengths = pages
    .filter(({ page }) => !sourcesOf(page).some((source) => FEEDS.includes(source)))
    .map(({ path, page }) => ({ path, length: lengthOf(withLists(page)) }))
  expect(lengths.length).toBeGreaterThan(50)
  expect(lengths.filter(({ length }) => length < LEAST.page)).toEqual([])
})

test('no article is thin, unless it is the caption of a film or an album', () => {
  const lengths = site.articles
    .filter(({ type }) => type !== 'video')
    .map(({ id, body }) => ({ id, length: lengthOf(body) }))
  expect(lengths.length).toBeGreaterThan(30)
  expect(lengths.filter(({ length }) => length < LEAST.article)).toEqual([])
})

test('no two pages have the same title', () => {
  expect(
    usedOver(
      1,
      pages.map(({ page }) => page.title),
    ),
  ).toEqual([])
})

test('no drawing is used more than twice', () => {
  const collections = Object.keys(COLLECTION_SCHEMAS).map((name) => site.collection(name as CollectionName))
  const pictures = picturesIn([pages, collections, site.articles])
  expect(pictures.length).toBeGreaterThan(100)
  expect(usedOver(MOST_USES, pictures)).toEqual([])
})

test('no drawing is twice on one page, or in one list of articles', () => {
  const ofType = (wanted: string) => site.articles.filter(({ type }) => type === wanted).map(({ picInfo }) => picInfo)
  const places = [
    ...pages.map(({ page }) => [withLists(page), sourcesOf(page).includes('homeNews') && ofType('company')]),
    ...[...new Set(site.articles.map(({ type }) => type))].map(ofType),
  ]
  expect(places.flatMap((place) => usedOver(1, picturesIn(place)))).toEqual([])
})
