import type { Edition } from '../../../server/website/files/edition.js'
import { marketOf } from '../../../server/website/market.js'
import { sourceFile } from '../sources.js'
import { FORMULAS } from './formulas.js'
import type { FigureFile, Unit } from './schemas.js'

export interface Figure {
  label: string
  unit: Unit
  in(period: string): number
}

/** Finds a figure by name. */
export type Figures = (name: string) => Figure

/** What the site's own lists already say. They win over `sources/figures.yaml`. */
function fromCollections(edition: Edition): (name: string, period: string) => number | undefined {
  const quotes = edition.collection('quotes') ?? []
  const { years } = marketOf(edition)
  const outstanding = (kind: string) => quotes.find(({ type }) => type === kind)?.outstanding
  return (name, period) => {
    const accounts = years.find(({ year }) => String(year) === period)
    const known: Partial<Record<string, number>> = {
      ...accounts,
      shares: outstanding('stock'),
      bonds: outstanding('bond'),
    }
    return known[name]
  }
}

export function figuresOf(edition: Edition, { units, figures }: FigureFile): Figures {
  const collected = fromCollections(edition)

  return function find(name): Figure {
    const figure = figures[name]
    if (!figure) throw new Error(`${sourceFile('figures')} has no figure named ${name}`)
    const unit = units[figure.unit]
    if (!unit) throw new Error(`${sourceFile('figures')} has no unit named ${figure.unit}`)
    return {
      label: figure.label,
      unit,
      in(period) {
        const value =
          collected(name, period) ??
          figure.values[period] ??
          figure.value ??
          FORMULAS[name]?.((other, when = period) => find(other).in(when), period)
        if (value === undefined || !Number.isFinite(value)) throw new Error(`${name} has no value for ${period}`)
        return value
      },
    }
  }
}
