/** A period is a year (`2026`), a month (`2026-11`) or the first months of a year (`2026-9M`). */

export const isPeriod = (text: string): boolean => /^\d{4}(-(0[1-9]|1[0-2])|-([1-9]|1[01])M)?$/.test(text)

export const yearOf = (period: string): number => Number(period.slice(0, 4))

const isMonth = (period: string) => /-\d\d$/.test(period)

/** The period that this one is compared with: the month before a month, and otherwise the same a year earlier. */
export function previous(period: string): string {
  if (!isMonth(period)) return `${yearOf(period) - 1}${period.slice(4)}`
  const first = new Date(period)
  first.setUTCMonth(first.getUTCMonth() - 1)
  return first.toISOString().slice(0, 7)
}

/** Oldest first. */
export function periodsUpTo(period: string, count: number): string[] {
  return count > 1 ? [...periodsUpTo(previous(period), count - 1), period] : [period]
}

/** The months of a period like `2026-9M`. Any other kind has none. */
export function monthsOf(period: string): string[] {
  const [, months] = /-(\d+)M$/.exec(period) ?? []
  return months ? periodsUpTo(`${yearOf(period)}-${months.padStart(2, '0')}`, Number(months)) : []
}

export function periodName(period: string, locale: string): string {
  const month = new Intl.DateTimeFormat(locale, { year: 'numeric', month: 'short', timeZone: 'UTC' })
  if (isMonth(period)) return month.format(new Date(period))
  const months = monthsOf(period).length
  if (!months) return period
  return locale === 'en' ? `${months}M ${yearOf(period)}` : `${yearOf(period)}年1–${months}月`
}
