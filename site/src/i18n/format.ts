import type { SiteLanguage } from '../../../protocol/siteRoutes.js'
import { currentLanguage } from './language.js'

const NOT_NUMERIC = '请传入数值格式的数据'
const TWO_DECIMALS = new Intl.NumberFormat('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

/** Two decimals, in 万 or 亿 for Chinese and in millions for English once the amount is above 10,000. */
export function formatAmount(value: unknown, language: SiteLanguage = currentLanguage()): string {
  const amount = typeof value === 'string' && value.trim() ? Number(value.normalize('NFKC')) : value
  if (typeof amount !== 'number' || !Number.isFinite(amount)) return NOT_NUMERIC
  const size = Math.abs(amount)
  if (size <= 1e4) return TWO_DECIMALS.format(amount)
  if (language === 'en') return `${TWO_DECIMALS.format(amount / 1e6)} million`
  return size > 1e8 ? `${TWO_DECIMALS.format(amount / 1e8)}亿` : `${TWO_DECIMALS.format(amount / 1e4)}万`
}

/** `date` is `YYYY-MM-DD`: a day on the calendar, the same in every time zone. */
export function formatDate(date: string): string {
  const locale = currentLanguage() === 'en' ? 'en-GB' : 'zh-CN'
  return new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' })
}

export function formatBytes(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`
}
