import { t } from 'i18next'
import type { ReactNode } from 'react'
import { FINANCE_AMOUNTS, QUOTE_AMOUNTS, type Market, type Quote } from '../../../protocol/content.js'
import { LARGE_UNIT } from '../../../protocol/notation.js'
import { useContent } from '../api/useContent.js'
import { Chart } from '../blocks/Chart.js'
import { Figures } from '../blocks/lists.js'
import { formatAmount, formatDate } from '../i18n/format.js'
import { currentLanguage } from '../i18n/language.js'
import { Loaded } from '../loading/Loaded.js'
import { DataTable } from '../ui/DataTable.js'
import { Specs } from '../ui/Specs.js'

const CHARTED = ['operatingRevenue', 'netProfit'] as const

export function Finance({ label }: { label: string }): ReactNode {
  return (
    <Loaded load={useContent('/stockMarket/list')}>{(market) => <FinanceView market={market} label={label} />}</Loaded>
  )
}

function FinanceView({ market, label }: { market: Market; label: string }): ReactNode {
  const { years } = market
  const newestFirst = [...years].reverse()
  const [latest] = newestFirst
  if (!latest) return <p className="notice">{t('list.empty')}</p>
  const chartUnit = LARGE_UNIT[currentLanguage()]
  return (
    <div className="stack finance">
      <Figures
        items={[
          ...CHARTED.map((name) => ({
            label: t('finance.ofYear', { year: latest.year, measure: t(`finance.${name}`) }),
            ...splitUnit(formatAmount(latest[name])),
          })),
          { label: t('finance.fiveYearProfitMargin'), value: formatAmount(market.fiveYearProfitMargin), unit: '%' },
          { label: t('finance.fiveYearReturnOnEquity'), value: formatAmount(market.fiveYearReturnOnEquity), unit: '%' },
        ]}
      />
      <Chart
        kind="bar"
        unit={t('finance.largeUnit')}
        labels={years.map(({ year }) => String(year))}
        series={CHARTED.map((name) => ({
          name: t(`finance.${name}`),
          values: years.map((year) => Number((year[name] / chartUnit).toFixed(2))),
        }))}
      />
      <DataTable
        label={label}
        columns={[t('finance.measure'), ...newestFirst.map(({ year }) => String(year))]}
        rows={[
          ...FINANCE_AMOUNTS.map((name) => [
            t(`finance.${name}`),
            ...newestFirst.map((year) => formatAmount(year[name])),
          ]),
          [
            t('finance.assetLiabilityRatio'),
            ...newestFirst.map((year) => `${formatAmount(year.assetLiabilityRatio)}%`),
          ],
          [t('finance.interestCoverageRatio'), ...newestFirst.map((year) => formatAmount(year.interestCoverageRatio))],
        ]}
      />
    </div>
  )
}

function splitUnit(amount: string): { value: string; unit: string } {
  const unit = /\D*$/.exec(amount)?.[0] ?? ''
  return { value: amount.slice(0, amount.length - unit.length), unit }
}

export function Stock(): ReactNode {
  return (
    <Loaded load={useContent('/stockMarket/list')}>
      {({ list }) => (
        <div className="stack">
          {list.map((quote) => (
            <QuoteView key={quote.code} quote={quote} />
          ))}
        </div>
      )}
    </Loaded>
  )
}

function QuoteView({ quote }: { quote: Quote }): ReactNode {
  const { type, name, code, date, price, change, changePercent, history } = quote
  const sign = change > 0 ? '+' : ''
  return (
    <div className="market-quote">
      <div>
        <p className="kicker">
          {t(`stock.${type}`)} · {t('stock.code')} {code}
        </p>
        <h3>{name}</h3>
        <p className="market-price">
          {formatAmount(price)}
          <small>{t('stock.yuan')}</small>
        </p>
        <p className="market-change" data-trend={Math.sign(change)}>
          {`${sign}${formatAmount(change)} (${sign}${formatAmount(changePercent)}%)`}
        </p>
        <p className="meta">{t('stock.asOf', { date: formatDate(date) })}</p>
        <Specs specs={QUOTE_AMOUNTS.map((amount) => [t(`stock.${amount}`), formatAmount(quote[amount])])} />
      </div>
      <Chart
        kind="line"
        unit={t('stock.yuan')}
        labels={history.map((day) => day.date)}
        series={[{ name: t('stock.close'), values: history.map((day) => day.price) }]}
      />
    </div>
  )
}
