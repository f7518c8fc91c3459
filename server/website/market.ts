import type { Market, Quote } from '../../protocol/content.js'
import type { Collections } from './files/collectionSchemas.js'
import type { Edition } from './files/edition.js'

const AVERAGED_YEARS = 5

const rounded = (value: number) => Math.round(value * 100) / 100

function quoteOf({ outstanding, history: unordered, ...quote }: Collections['quotes'][number]): Quote[] {
  const history = unordered.toSorted((a, b) => a.date.localeCompare(b.date))
  const [before, latest] = history.slice(-2)
  if (!before || !latest) return []
  const change = latest.price - before.price
  const derived = {
    change: rounded(change),
    changePercent: rounded((100 * change) / before.price),
    marketValue: rounded(latest.price * outstanding),
  }
  return [{ ...quote, ...latest, ...derived, history }]
}

/** Ratios are worked out rather than typed, so that they cannot disagree with the figures beside them. */
export function marketOf(edition: Edition): Market {
  // One call gives both lists, and the loss of one file must not cost the other.
  const years = (edition.collection('financials') ?? [])
    .toSorted((a, b) => a.year - b.year)
    .map((year) => ({ ...year, assetLiabilityRatio: rounded(100 * (1 - year.ownersEquity / year.totalAssets)) }))
  const recent = years.slice(-AVERAGED_YEARS)
  const meanProfitOver = (base: 'operatingRevenue' | 'ownersEquity') =>
    rounded(recent.reduce((sum, year) => sum + (100 * year.netProfit) / year[base] / recent.length, 0))
  return {
    list: (edition.collection('quotes') ?? []).flatMap(quoteOf),
    years,
    fiveYearProfitMargin: meanProfitOver('operatingRevenue'),
    fiveYearReturnOnEquity: meanProfitOver('ownersEquity'),
  }
}
