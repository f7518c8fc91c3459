/** How amounts and dates are written. Needs no browser, so the PDFs are printed with it too. */
import type { SiteLanguage } from '../../../protocol/siteRoutes.js'

const TWO_DECIMALS = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

/** Two decimals, in 万 or 亿 for Chinese and in millions for English once the amount is above 10,000. */
export function amountIn(language: SiteLanguage, amount: number): string {
  const size = Math.abs(amount)
  if (size <= 1e4) return TWO_DECIMALS.format(amount)
  if (language === 'en') return `${TWO_DECIMALS.format(amount / 1e6)} million`
  return size > 1e8 ? `${TWO_DECIMALS.format(amount / 1e8)}亿` : `${TWO_DECIMALS.format(amount / 1e4)}万`
}

/** `date` is `YYYY-MM-DD`: a day on the calendar, the same in every time zone. */
export function dateIn(language: SiteLanguage, date: string): string {
  const locale = language === 'en' ? 'en-GB' : 'zh-CN'
  return new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })
}
