/** The figures that are worked out rather than typed, so that totals add up whatever is changed. */
import { monthsOf, periodsUpTo, previous, yearOf } from './periods.js'

/** Gives a figure for the period in hand, or for another. */
type Read = (name: string, period?: string) => number

/** Undefined where the period cannot be worked out. */
type Formula = (of: Read, period: string) => number | undefined

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

const percentOf =
  (part: string, whole: string): Formula =>
  (of) =>
    (100 * of(part)) / of(whole)

const restOf =
  (whole: string, ...parts: string[]): Formula =>
  (of, period) => {
    const rest = of(whole) - sum(parts.map((part) => of(part)))
    if (rest < 0) throw new Error(`${parts.join(' + ')} is more than ${whole} in ${period}`)
    return rest
  }

function overMonths(period: string, valueIn: (month: string) => number): number | undefined {
  const months = monthsOf(period)
  return months.length ? sum(months.map(valueIn)) : undefined
}

export const FORMULAS: Record<string, Formula> = {
  netMargin: percentOf('netProfit', 'operatingRevenue'),
  returnOnEquity: percentOf('netProfit', 'ownersEquity'),
  earningsPerShare: (of) => of('netProfit') / of('shares'),
  equityPerShare: (of) => of('ownersEquity') / of('shares'),

  pigsSold: (of, period) => overMonths(period, (month) => of('pigsSold', month)),
  pigsSoldToDate: (of, period) => of('pigsSold', `${yearOf(period)}-${Number(period.slice(5))}M`),
  hogPrice: (of, period) =>
    overMonths(period, (month) => (of('hogPrice', month) * of('pigsSold', month)) / of('pigsSold')),
  hogMargin: (of) => of('hogPrice') - of('fullCost'),
  plantUse: percentOf('pigsSlaughtered', 'plantCapacity'),
  profitPerTenFen: (of) => 0.1 * 1000 * of('liveWeight'),

  pigRevenue: restOf('operatingRevenue', 'meatRevenue', 'feedRevenue', 'breedingRevenue', 'otherRevenue'),
  pigRevenueShare: percentOf('pigRevenue', 'operatingRevenue'),
  pigProfit: (of) =>
    of('operatingProfit') - sum(['meatProfit', 'feedProfit', 'breedingProfit', 'otherProfit'].map((name) => of(name))),

  fixedAssets: restOf('totalAssets', 'cash', 'inventories', 'breedingHerd', 'otherAssets'),
  totalLiabilities: restOf('totalAssets', 'ownersEquity'),
  bondPrincipal: (of) => of('bonds') * of('bondFaceValue'),
  otherLiabilities: restOf('totalLiabilities', 'shortLoans', 'longLoans', 'bondPrincipal'),
  debt: (of) => of('shortLoans') + of('longLoans') + of('bondPrincipal'),
  cashChange: (of, period) => of('cash') - of('cash', previous(period)),
  financingCash: (of) => of('cashChange') - of('operatingCash') - of('investingCash'),

  dividendPerTen: (of) => 10 * of('dividendPerShare'),
  dividendTotal: (of) => of('dividendPerShare') * of('shares'),
  payoutRatio: percentOf('dividendTotal', 'netProfit'),
  profitRetained: (of) => of('netProfit') - of('dividendTotal'),
  fiveYearDividends: (of, period) => sum(periodsUpTo(period, 5).map((year) => of('dividendTotal', year))),

  bondInterest: (of) => (of('bondFaceValue') * of('couponRate')) / 100,
  bondInterestTotal: (of) => of('bondInterest') * of('bonds'),
  // A year's dividend is paid in the next year, and lowers the price then.
  conversionPrice: (of, period) =>
    yearOf(period) > of('bondIssueYear')
      ? of('conversionPrice', previous(period)) - of('dividendPerShare', previous(period))
      : undefined,

  otherHolders: restOf('shares', 'parentHolding', 'staffHolding', 'fundHolding', 'insurerHolding', 'foreignHolding'),
  parentShare: percentOf('parentHolding', 'shares'),
  turnout: percentOf('votesPresent', 'shares'),
  reportVotesFor: restOf('votesPresent', 'reportVotesAgainst', 'reportVotesWithheld'),
  dividendVotesFor: restOf('votesPresent', 'dividendVotesAgainst', 'dividendVotesWithheld'),
  auditorVotesFor: restOf('votesPresent', 'auditorVotesAgainst', 'auditorVotesWithheld'),
  reportSupport: percentOf('reportVotesFor', 'votesPresent'),
  dividendSupport: percentOf('dividendVotesFor', 'votesPresent'),
  auditorSupport: percentOf('auditorVotesFor', 'votesPresent'),

  lineEquipment: restOf('lineCost', 'lineBuilding', 'lineCooling', 'lineReserve'),
  lineShareOfEquity: (of, period) => (100 * of('lineCost')) / of('ownersEquity', previous(period)),

  emissions: (of) => of('carbonIntensity') * of('liveWeight'),
  directEmissions: restOf('emissions', 'powerEmissions'),
  waterUsed: (of) => of('waterPerPig') * of('pigsSold'),
}
