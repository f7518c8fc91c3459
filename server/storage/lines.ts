/** One row for `insertLines`. A lone surrogate would fail the whole insert, so each is replaced. */
export function toLine(values: readonly (string | number | boolean)[]): string {
  return JSON.stringify(values.map((value) => (typeof value === 'string' ? value.toWellFormed() : value)))
}
