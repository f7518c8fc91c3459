import { amountIn, dateIn } from '../../../protocol/notation.js'
import type { SiteLanguage } from '../../../protocol/siteRoutes.js'
import { currentLanguage } from './language.js'

const NOT_NUMERIC = '请传入数值格式的数据'

export function formatAmount(value: unknown, language: SiteLanguage = currentLanguage()): string {
  const amount = typeof value === 'string' && value.trim() ? Number(value.normalize('NFKC')) : value
  return typeof amount === 'number' && Number.isFinite(amount) ? amountIn(language, amount) : NOT_NUMERIC
}

export function formatDate(date: string): string {
  return dateIn(currentLanguage(), date)
}

export function formatBytes(bytes: number): string {
  return bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / 1024 ** 2).toFixed(1)} MB`
}
