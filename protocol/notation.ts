/** How the site writes amounts and dates. Its PDFs and its search index write them alike. */
import type { SiteLanguage } from './siteRoutes.js'

const TWO_DECIMALS = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

/** The unit of large amounts: 亿 in Chinese, a million in English. */
export const LARGE_UNIT: Record<SiteLanguage, number> = { 'zh-CN': 1e8, en: 1e6 }

/** Two decimals, in 万 or 亿 for Chinese and in millions for English once the amount is above 10,000. */
export function amountIn(language: SiteLanguage, amount: number): string {
  const size = Math.abs(amount)
  if (size <= 1e4) return TWO_DECIMALS.format(amount)
  const large = TWO_DECIMALS.format(amount / LARGE_UNIT[language])
  if (language === 'en') return `${large} million`
  return size > LARGE_UNIT[language] ? `${large}亿` : `${TWO_DECIMALS.format(amount / 1e4)}万`
}

export const formatValue = (value: unknown, decimals = 0): string =>
  Number(value).toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: 6 })

/** Gives all of a chart's values the same number of decimals, so that 1.10 does not read as 1.1 beside 1.03. */
export function valueFormatOf(series: { values: number[] }[]): (value: unknown) => string {
  const decimals = series.flatMap(({ values }) => values.map((value) => formatValue(value).split('.')[1]?.length ?? 0))
  const most = Math.max(0, ...decimals)
  return (value) => formatValue(value, most)
}

/** `date` is `YYYY-MM-DD`: a day on the calendar, the same in every time zone. */
export function dateIn(language: SiteLanguage, date: string): string {
  const locale = language === 'en' ? 'en-GB' : 'zh-CN'
  return new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })
}
