/** The words and figures that each live block shows, for search. `tests/site/pages.test.ts` holds them to the screen. */
import type { LiveSource } from '../../protocol/blocks.js'
import {
  FINANCE_AMOUNTS,
  QUOTE_AMOUNTS,
  type Download,
  type FinancialYear,
  type PigOffer,
} from '../../protocol/content.js'
import { amountIn, dateIn } from '../../protocol/notation.js'
import type { CollectionName, Collections } from './files/collectionSchemas.js'
import { newestFirst, type Edition } from './files/edition.js'
import { marketOf } from './market.js'

export interface Wordbook {
  /** An interface text by its dotted key, with its `{{places}}` filled. */
  word(key: string, values?: Record<string, string | number>): string
  amount(value: number): string
  day(date: string): string
}

export function wordbookOf(edition: Edition, namespace: 'common' | 'nav' = 'common'): Wordbook {
  const language = edition.language === 'en' ? 'en' : 'zh-CN'
  return {
    word(key, values = {}) {
      const steps = key.split('.')
      const text = steps.reduce<unknown>(
        (node, step) => (node as Record<string, unknown>)?.[step],
        edition.texts(namespace),
      )
      return typeof text === 'string'
        ? text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => `${values[name] ?? ''}`)
        : ''
    },
    amount: (value) => amountIn(language, value),
    day: (date) => dateIn(language, date),
  }
}

type ListName = { [Name in CollectionName]: Collections[Name] extends unknown[] ? Name : never }[CollectionName]
type Reader = (edition: Edition, book: Wordbook) => unknown

/** Reads a collection with what `more` adds to each item, or puts in place of its fields. */
function listOf<Name extends ListName>(
  name: Name,
  more: (item: Collections[Name][number], book: Wordbook) => object,
): Reader {
  return (edition, book) => edition.collection(name)?.map((item) => ({ ...(item as object), ...more(item, book) }))
}

const documents =
  (name: 'announcements' | 'reports' | 'policies'): Reader =>
  (edition, { day }) =>
    newestFirst<Omit<Download, 'fileBytes'>>(edition.collection(name) ?? []).map(({ title, summary, date }) => [
      { title },
      summary,
      day(date),
    ])

const offers =
  (wanted: PigOffer['type']): Reader =>
  (edition, { word, amount, day }) =>
    edition
      .collection('pigSale')
      ?.filter(({ type }) => type === wanted)
      .map(({ region, product, weight, price, unit, available, date, email }) =>
        Object.entries({
          region,
          product,
          weight,
          price: word(`offers.per.${unit}`, { price: amount(price) }),
          available: available.toLocaleString('en'),
          date: day(date),
          email,
        }).map(([column, value]) => ({ label: word(`offers.${column}`), value })),
      )

const breedingPigs: Reader = (edition, { word }) => {
  const { sows = [], boars = [] } = edition.collection('breedingPigs') ?? {}
  const card = (type: string) => (pig: object) => [
    word(`pigs.${type}`),
    pig,
    Object.entries(pig).flatMap(([trait, value]) =>
      typeof value === 'number'
        ? { label: word(`pigs.${trait}.name`), value: word(`pigs.${trait}.value`, { value }) }
        : [],
    ),
  ]
  return [sows.map(card('sow')), boars.map(card('boar'))]
}

const finance: Reader = (edition, { word, amount }) => {
  const { years, fiveYearProfitMargin, fiveYearReturnOnEquity } = marketOf(edition)
  const row = (name: string, write: (year: FinancialYear) => string) => ({
    label: word(`finance.${name}`),
    value: years
      .toReversed()
      .map((year) => `${write(year)} (${year.year})`)
      .join(', '),
  })
  return [
    FINANCE_AMOUNTS.map((name) => row(name, (year) => amount(year[name]))),
    row('assetLiabilityRatio', (year) => `${amount(year.assetLiabilityRatio)}%`),
    row('interestCoverageRatio', (year) => amount(year.interestCoverageRatio)),
    Object.entries({ fiveYearProfitMargin, fiveYearReturnOnEquity }).map(([name, value]) => ({
      label: word(`finance.${name}`),
      value: `${amount(value)}%`,
    })),
    word('finance.measure'),
    word('finance.largeUnit'),
  ]
}

const stock: Reader = (edition, { word, amount, day }) =>
  marketOf(edition).list.map((quote) => [
    { label: word(`stock.${quote.type}`), value: `${quote.name} · ${word('stock.code')} ${quote.code}` },
    { label: word('stock.close'), value: amount(quote.price), unit: word('stock.yuan') },
    `${amount(quote.change)} (${amount(quote.changePercent)}%)`,
    word('stock.asOf', { date: day(quote.date) }),
    QUOTE_AMOUNTS.map((name) => ({ label: word(`stock.${name}`), value: amount(quote[name]) })),
  ])

/** Each article is a hit of its own, and a form has nothing to read. */
const none: Reader = () => []

const READERS: Record<LiveSource, Reader> = {
  brief: (edition) => edition.collection('brief'),
  milestones: listOf('milestones', ({ year }) => ({ year: String(year) })),
  leaders: listOf('leaders', ({ group }, { word }) => ({ kicker: word(`leaders.${group}`) })),
  certifications: listOf('certifications', ({ year }, { word }) => ({ year: word('since', { year }) })),
  partners: listOf('partners', ({ since }, { word }) => ({ since: word('since', { year: since }) })),
  publicWelfare: listOf('welfare', ({ since }, { word }) => ({ since: word('since', { year: since }) })),
  meatSale: listOf('meatSale', ({ packing, storage }, { word }) => ({
    packing: { label: word('meat.packing'), value: packing },
    storage: { label: word('meat.storage'), value: storage },
  })),
  breedingPigs,
  hogOffers: offers('hog'),
  pigletOffers: offers('piglet'),
  breedingOffers: offers('breeding'),
  finance,
  stock,
  announcements: documents('announcements'),
  reports: documents('reports'),
  policies: documents('policies'),
  homeNews: none,
  events: none,
  companyNews: none,
  industryNews: none,
  mediaNews: none,
  videos: none,
  partyNews: none,
  integrityNews: none,
  surveys: none,
  marketNews: none,
  latestSurvey: none,
  welfareNews: none,
  search: none,
  reportForm: none,
}

export function liveWords(edition: Edition, source: LiveSource): unknown {
  return READERS[source](edition, wordbookOf(edition))
}
