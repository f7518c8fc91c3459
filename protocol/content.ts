/** The website's content calls: their paths, parameters and replies. Text comes in the language of the `lang` header. */

export const CONTENT_PREFIX = '/api/muyuan-official-website/noToken'
/** The `code` of an envelope that holds data. */
export const SUCCESS_CODE = 200

/** The values of the `lang` header. */
export type ContentLanguage = 'zh' | 'en'

/** A message in both languages. */
export type Wording = Record<ContentLanguage, string>

/** Every reply. `code` repeats the HTTP status; on failure `msg` gives the cause in the caller's language. */
export interface Envelope<Data> {
  code: number
  msg: string
  data: Data
}

export const PAGE_SIZE_DEFAULT = 10
export const PAGE_SIZE_MAX = 100
export const SEARCH_KEY_MAX = 100

export interface Paging {
  /** Counted from 1. */
  pageNum?: number
  pageSize?: number
}

export interface Paged<Item> {
  list: Item[]
  /** Over all pages. */
  total: number
  pageNum: number
  pageSize: number
}

/** Narrows a dated list. */
export interface Narrowing {
  year?: number
  topic?: Topic
  /** Words that an item must hold, by the rules of `/searchKey`. */
  key?: string
}

/** `years` and `topics` are those that the list has before it is narrowed. */
export interface Narrowed<Item> extends Paged<Item> {
  /** Newest first. */
  years: number[]
  topics: Topic[]
}

/** `picInfo`, `videoInfo` and `fileUrl` are addresses, like `/media/art/farm.svg`. Dates are `YYYY-MM-DD`. */
export interface Banner {
  picInfo: string
  title: string
  subtitle: string
  linkUrl?: string
  videoInfo?: string
}

export const NEWS_TYPES = ['company', 'industry', 'media', 'video', 'event', 'party', 'integrity'] as const
export const SECURITIES_NEWS_TYPES = ['survey', 'market'] as const
export const ARTICLE_TYPES = [...NEWS_TYPES, ...SECURITIES_NEWS_TYPES, 'responsibility'] as const
export type ArticleType = (typeof ARTICLE_TYPES)[number]

/** An event's `typeCode` is its position here, counted from 1. */
export const EVENT_TYPES = ['pigFestival', 'motherAndChild', 'apprenticeship', 'nationalDay', 'yearEnd'] as const
/** A policy's `typeCode` is its position here, counted from 1. */
export const POLICY_TYPES = ['governance', 'environment', 'social'] as const

/** What an article may say that it is about. Each is named under `topics` in the common texts. */
export const TOPICS = ['results', 'production', 'technology', 'sustainability', 'market', 'people'] as const
export type Topic = (typeof TOPICS)[number]

export interface ArticleSummary {
  id: string
  type: ArticleType
  /** The hash route that shows it: `/securities/detail?id=ID` for securities news, otherwise `/details?id=ID`. */
  path: string
  title: string
  summary: string
  date: string
  picInfo?: string
  videoInfo?: string
  /** 1 when the item gathers several pieces. */
  isCollect: 0 | 1
  /** Events only. */
  typeCode?: string
  topic?: Topic
  source?: string
}

/** A stretch of a plain text that is emphasised or links somewhere. Marks come in order and do not overlap. */
export interface TextMark {
  start: number
  end: number
  bold?: boolean
  italic?: boolean
  /** A route, a file under `/media/`, the name of a link in the settings, or an outside address. */
  to?: string
}

/** `text` and `items` are plain text, so a reader that knows only those still shows every word. */
export type ArticleBlock =
  | {
      type: 'heading' | 'paragraph'
      text: string
      marks?: TextMark[]
      /** Makes a paragraph a picture, with `text` as its caption. */
      picInfo?: string
    }
  | {
      type: 'list'
      items: string[]
      /** One list of marks for each item. */
      marks?: TextMark[][]
      /** The first number of a numbered list. */
      start?: number
    }

export interface Article extends ArticleSummary {
  body: ArticleBlock[]
  /** Its neighbours among articles of the same type. */
  newer?: ArticleSummary
  older?: ArticleSummary
}

export interface Brief {
  title: string
  paragraphs: string[]
  picInfo?: string
  videoInfo?: string
  figures: { label: string; value: string; unit: string }[]
}

export interface Leader {
  role: string
  group: 'board' | 'management'
  duties: string
  background: string
}

export interface Milestone {
  year: number
  title: string
  text: string
}

/** An announcement, report or policy: a PDF. */
export interface Download {
  title: string
  date: string
  summary: string
  fileUrl: string
  fileBytes: number
  picInfo?: string
  /** Policies only. */
  typeCode?: string
}

export interface WelfareProject {
  title: string
  text: string
  since: number
  figure: { label: string; value: string; unit: string }
  picInfo?: string
}

/** Money is in yuan and `volume` in shares or bonds. Percentages run from 0 to 100. */
export interface Quote {
  type: 'stock' | 'bond'
  name: string
  code: string
  date: string
  price: number
  change: number
  changePercent: number
  volume: number
  turnover: number
  marketValue: number
  /** Closing prices, oldest first. */
  history: { date: string; price: number }[]
}

export interface FinancialYear {
  year: number
  operatingRevenue: number
  operatingProfit: number
  netProfit: number
  totalAssets: number
  ownersEquity: number
  /** A percentage. */
  assetLiabilityRatio: number
  /** A multiple. */
  interestCoverageRatio: number
}

/** The amounts that the site shows of each, in order. */
export const FINANCE_AMOUNTS = [
  'operatingRevenue',
  'operatingProfit',
  'netProfit',
  'totalAssets',
  'ownersEquity',
] as const
export const QUOTE_AMOUNTS = ['volume', 'turnover', 'marketValue'] as const

export interface Market {
  list: Quote[]
  /** Oldest first. */
  years: FinancialYear[]
  /** Percentages: the means of the last five years. */
  fiveYearProfitMargin: number
  fiveYearReturnOnEquity: number
}

export interface SearchHit {
  type: 'page' | 'article'
  /** A hash route. */
  path: string
  title: string
  /** Plain text around the first match. */
  excerpt: string
  /** The pieces of the title and excerpt that matched, as they are written there, longest first. */
  matches: string[]
  /** Articles only. */
  date?: string
}

export interface Certification {
  title: string
  scope: string
  text: string
  year: number
  picInfo?: string
}

export type BreedingPig = { name: string; text: string; picInfo?: string } & (
  | {
      type: 'sow'
      /** Piglets per litter. */
      litterSize: number
      /** Days to reach 100 kg. */
      adjustedAge: number
      /** Millimetres at 100 kg. */
      adjustedBackfat: number
    }
  | {
      type: 'boar'
      /** A percentage. */
      leanMeatRate: number
    }
)

export interface MeatProduct {
  name: string
  category: string
  text: string
  packing: string
  storage: string
  picInfo?: string
}

export interface Partner {
  name: string
  category: string
  text: string
  since: number
  linkUrl?: string
}

export const PIG_SALE_TYPES = ['hog', 'piglet', 'breeding'] as const

export interface PigOffer {
  type: (typeof PIG_SALE_TYPES)[number]
  region: string
  product: string
  weight: string
  /** Yuan per `unit`. */
  price: number
  unit: 'kg' | 'head'
  /** Head on offer this week. */
  available: number
  date: string
  email: string
}

type Call<Params, Data> = { params: Params; data: Data }
type NoParams = Record<string, never>
/** An empty `typeCode` means all. */
type Typed = { typeCode?: string }

/** Each is a GET of `CONTENT_PREFIX + path`. Dated lists come newest first. An unknown `id` answers 404. */
export interface ContentCalls {
  '/home/getBannerList': Call<NoParams, Banner[]>
  '/home/getHomeNews': Call<NoParams, ArticleSummary[]>
  '/introduce/newsList': Call<
    Paging & Narrowing & Typed & { type?: (typeof NEWS_TYPES)[number] },
    Narrowed<ArticleSummary>
  >
  /** Finds an article of any type. */
  '/introduce/detail': Call<{ id: string }, Article>
  '/introduce/brief': Call<NoParams, Brief>
  '/introduce/leaderList': Call<NoParams, Leader[]>
  /** Oldest first. */
  '/introduce/course': Call<NoParams, Milestone[]>
  '/bondMatter/noticeList': Call<Paging & Narrowing, Narrowed<Download>>
  '/bondMatter/newList': Call<
    Paging & Narrowing & { type?: (typeof SECURITIES_NEWS_TYPES)[number] },
    Narrowed<ArticleSummary>
  >
  '/bondMatter/newDetail': Call<{ id: string }, Article>
  '/socialResponsibility/dynamicList': Call<Paging & Narrowing, Narrowed<ArticleSummary>>
  '/socialResponsibility/dynamicDetail': Call<{ id: string }, Article>
  '/socialResponsibility/reportList': Call<NoParams, Download[]>
  '/socialResponsibility/reportPage': Call<Paging & Typed, Paged<Download>>
  '/socialResponsibility/publicWelfare': Call<NoParams, WelfareProject[]>
  '/stockMarket/list': Call<NoParams, Market>
  /** When nothing is found, `shorterKeys` has the words of the key that find something alone. */
  '/searchKey': Call<Paging & { key: string }, Paged<SearchHit> & { shorterKeys?: string[] }>
  /** `module` is a section's id or its index; home when left out. */
  '/common/banners': Call<{ module?: number | string }, Banner[]>
  '/brand/build': Call<NoParams, Certification[]>
  '/business/breedPigs': Call<{ type?: BreedingPig['type'] }, BreedingPig[]>
  '/business/meatSale': Call<NoParams, MeatProduct[]>
  '/business/partners': Call<NoParams, Partner[]>
  '/business/pigSale': Call<{ type?: PigOffer['type'] }, PigOffer[]>
}

export type ContentPath = keyof ContentCalls
