import { z } from 'zod'
import {
  EVENT_TYPES,
  NEWS_TYPES,
  PIG_SALE_TYPES,
  POLICY_TYPES,
  SEARCH_KEY_MAX,
  SECURITIES_NEWS_TYPES,
  TOPICS,
  type Article,
  type ArticleSummary,
  type ArticleType,
  type BreedingPig,
  type ContentCalls,
  type ContentPath,
  type Download,
  type Narrowed,
} from '../../protocol/content.js'
import { SECTION_IDS } from '../../protocol/siteRoutes.js'
import { typedNumber } from '../platform/http/typed.js'
import { VisitorError } from './envelope.js'
import type { CollectionName, Collections } from './files/collectionSchemas.js'
import { isSecuritiesNews, newestFirst, type Edition } from './files/edition.js'
import { marketOf } from './market.js'
import { offeredBody } from './offered.js'
import { choice, filterBy, pageOf, param, type Query } from './query.js'
import { keepMatching, search, shorterKeys } from './search.js'
import type { Listed } from './searchIndex.js'

const HOME_NEWS_COUNT = 6

const codesOf = (words: readonly string[], first: number) => words.map((_, index) => String(first + index))

export function collection<Name extends CollectionName>(edition: Edition, name: Name): Collections[Name] {
  const value = edition.collection(name)
  if (value) return value
  throw new VisitorError(503, { zh: '这部分内容暂时无法显示。', en: 'This content is unavailable for now.' })
}

function summaryOf({ body: _body, ...summary }: Article): ArticleSummary {
  return summary
}

function articlesOf(edition: Edition, types: readonly ArticleType[]): Article[] {
  return edition.articles.filter(({ type }) => types.includes(type))
}

function detail(edition: Edition, articles: Article[], query: Query): Article {
  const id = param(query, 'id', z.string().optional())
  const article = articles.find((each) => each.id === id)
  if (!article) throw new VisitorError(404, { zh: '没有找到这篇文章。', en: 'There is no such article.' })
  const alike = articles.filter(({ type }) => type === article.type)
  const [newer, older] = [-1, 1].map((step) => alike[alike.indexOf(article) + step])
  return {
    ...article,
    body: offeredBody(edition, article.body),
    newer: newer && summaryOf(newer),
    older: older && summaryOf(older),
  }
}

function downloads(edition: Edition, items: Omit<Download, 'fileBytes'>[]): Download[] {
  return newestFirst(items).map((item) => ({ ...item, fileBytes: edition.mediaBytes(item.fileUrl) }))
}

const keyOf = (query: Query): string => param(query, 'key', z.string().max(SEARCH_KEY_MAX).default(''))

/** A page of a list that comes newest first, narrowed by the parameters `year`, `topic` and `key`. */
function datedPage<Item extends Listed, Shown>(
  edition: Edition,
  items: Item[],
  query: Query,
  show: (item: Item) => Shown,
): Narrowed<Shown> {
  const yearOf = ({ date }: Item) => Number(date.slice(0, 4))
  const year = param(query, 'year', typedNumber(z.int().optional(), { 年: 1 }))
  const ofYear = items.filter((item) => !year || yearOf(item) === year)
  const wanted = keepMatching(edition, filterBy(ofYear, query, 'topic', TOPICS), keyOf(query))
  const topics = TOPICS.filter((topic) => items.some((item) => item.topic === topic))
  return { ...pageOf(wanted, query, show), years: [...new Set(items.map(yearOf))], topics }
}

export const CALLS: { [Path in ContentPath]: (edition: Edition, query: Query) => ContentCalls[Path]['data'] } = {
  '/home/getBannerList': (edition) => collection(edition, 'banners').home ?? [],
  '/home/getHomeNews': (edition) => articlesOf(edition, ['company']).slice(0, HOME_NEWS_COUNT).map(summaryOf),
  '/common/banners'(edition, query) {
    const module = choice(query, 'module', [...SECTION_IDS, ...codesOf(SECTION_IDS, 0)])
    const section = SECTION_IDS.find((id, index) => module === id || module === String(index)) ?? 'home'
    return collection(edition, 'banners')[section] ?? []
  },
  '/searchKey'(edition, query) {
    const key = keyOf(query)
    const hits = search(edition, key)
    return { ...pageOf(hits, query, (hit) => hit()), ...(!hits.length && { shorterKeys: shorterKeys(edition, key) }) }
  },

  '/introduce/newsList'(edition, query) {
    const news = filterBy(articlesOf(edition, NEWS_TYPES), query, 'type', NEWS_TYPES)
    return datedPage(edition, filterBy(news, query, 'typeCode', codesOf(EVENT_TYPES, 1)), query, summaryOf)
  },
  '/introduce/detail': (edition, query) => detail(edition, edition.articles, query),
  '/introduce/brief': (edition) => collection(edition, 'brief'),
  '/introduce/leaderList': (edition) => collection(edition, 'leaders'),
  '/introduce/course': (edition) => collection(edition, 'milestones').toSorted((a, b) => a.year - b.year),

  '/bondMatter/noticeList': (edition, query) =>
    datedPage(edition, downloads(edition, collection(edition, 'announcements')), query, (notice) => notice),
  '/bondMatter/newList'(edition, query) {
    const news = filterBy(edition.articles.filter(isSecuritiesNews), query, 'type', SECURITIES_NEWS_TYPES)
    return datedPage(edition, news, query, summaryOf)
  },
  '/bondMatter/newDetail': (edition, query) => detail(edition, edition.articles.filter(isSecuritiesNews), query),
  '/stockMarket/list': marketOf,

  '/socialResponsibility/dynamicList': (edition, query) =>
    datedPage(edition, articlesOf(edition, ['responsibility']), query, summaryOf),
  '/socialResponsibility/dynamicDetail': (edition, query) =>
    detail(edition, articlesOf(edition, ['responsibility']), query),
  '/socialResponsibility/reportList': (edition) => downloads(edition, collection(edition, 'reports')),
  '/socialResponsibility/reportPage'(edition, query) {
    const policies = collection(edition, 'policies').map(({ type, ...policy }) => ({ ...policy, typeCode: type }))
    const wanted = filterBy(policies, query, 'typeCode', codesOf(POLICY_TYPES, 1))
    return pageOf(downloads(edition, wanted), query, (policy) => policy)
  },
  '/socialResponsibility/publicWelfare': (edition) => collection(edition, 'welfare'),

  '/brand/build': (edition) => collection(edition, 'certifications'),
  '/business/breedPigs'(edition, query) {
    const { sows, boars } = collection(edition, 'breedingPigs')
    const pigs: BreedingPig[] = [
      ...sows.map((sow) => ({ type: 'sow' as const, ...sow })),
      ...boars.map((boar) => ({ type: 'boar' as const, ...boar })),
    ]
    return filterBy(pigs, query, 'type', ['sow', 'boar'])
  },
  '/business/meatSale': (edition) => collection(edition, 'meatSale'),
  '/business/partners': (edition) => collection(edition, 'partners'),
  '/business/pigSale': (edition, query) => filterBy(collection(edition, 'pigSale'), query, 'type', PIG_SALE_TYPES),
}
