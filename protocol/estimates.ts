import type { Estimate } from './issues.js'

/** `none` is an interval that holds zero. */
export function effectOf({ low, high }: Estimate): 'loss' | 'gain' | 'none' {
  return low > 0 ? 'loss' : high < 0 ? 'gain' : 'none'
}

/** A whole number, or one digit below 1, so that a bound just above zero does not read as zero. */
export function roughly(figure: number): number {
  return Math.abs(figure) < 1 ? Number(figure.toPrecision(1)) : Math.round(figure)
}
