/** Figures as words. */
import type { SiteLanguage } from '../../../protocol/siteRoutes.js'
import { amountIn } from '../../../protocol/notation.js'
import type { Figure, Figures } from './figures.js'
import { previous } from './periods.js'
import type { Unit, Words } from './schemas.js'

/** What a document is written with. */
export interface Setting {
  language: SiteLanguage
  period: string
  figures: Figures
  words: Words
}

const SCALES: Record<string, number> = { 万: 1e4, 亿: 1e8, million: 1e6 }

export function fixed(value: number, decimals: number, fewest = decimals): string {
  const digits = { minimumFractionDigits: fewest, maximumFractionDigits: decimals }
  return value.toLocaleString('en', { ...digits, signDisplay: 'negative' }).replace('-', '−')
}

/** The word that the site would write after an amount of this size, and what it stands for. */
function scaleOf(language: SiteLanguage, unit: Unit, size: number): { word: string; factor: number } {
  const word = unit.large ? amountIn(language, size).replace(/^[\d.,\s-]+/, '') : ''
  return { word, factor: SCALES[word] ?? 1 }
}

/** One scale for values that stand together, so that a column can be added up by eye. */
export function scaleFor(language: SiteLanguage, unit: Unit, values: number[]): Scale {
  const { word, factor } = scaleOf(language, unit, Math.max(...values.map(Math.abs)))
  const needed = [0, 1].find((decimals) => values.every((value) => Math.round(value) % (factor / 10 ** decimals) === 0))
  return {
    unit: [word, unit.name].join(language === 'en' ? ' ' : '').trim(),
    write: (value) => fixed(value / factor, word ? (needed ?? 2) : unit.decimals),
  }
}

export interface Scale {
  unit: string
  write(value: number): string
}

/** Like `268.4 亿` or `26,840 million`. The sentence supplies the unit. */
function inProse(language: SiteLanguage, unit: Unit, value: number): string {
  const { word, factor } = scaleOf(language, unit, value)
  if (!word) return fixed(value, unit.decimals)
  return language === 'en' && Math.abs(value) < factor ? fixed(value, 0) : `${fixed(value / factor, 2, 0)} ${word}`
}

/** A percentage changes by points, and anything else by a percentage of what it was, unless that was 0. */
export function changeOf(figure: Figure, from: string, to: string, words: Words): { sign: number; size: string } {
  const step = figure.in(to) - figure.in(from)
  const [sign, size, base] = [Math.sign(step), Math.abs(step), Math.abs(figure.in(from))]
  if (figure.unit.name === '%') return { sign, size: `${fixed(size, figure.unit.decimals)} ${words.points}` }
  return { sign, size: base ? `${fixed((100 * size) / base, 1)}%` : fixed(size, figure.unit.decimals) }
}

/**
 * Fills in `<netProfit>`, `<netProfit 2023>`, `<netProfit before>`, `<netProfit change>`, `<netProfit change 2020>`
 * and `<period>`.
 */
export function fill(text: string, { language, period, figures, words }: Setting): string {
  return text.replace(/<([a-z][^<>]*)>/gi, (_, inside: string) => {
    const [name = '', ...rest] = inside.trim().split(/\s+/)
    if (name === 'period') return period
    const figure = figures(name)
    if (rest[0] !== 'change') {
      const when = rest[0] === 'before' ? previous(period) : (rest[0] ?? period)
      return inProse(language, figure.unit, figure.in(when))
    }
    const { sign, size } = changeOf(figure, rest[1] ?? previous(period), period, words)
    return sign ? `${sign > 0 ? words.up : words.down} ${size}` : words.unchanged
  })
}
