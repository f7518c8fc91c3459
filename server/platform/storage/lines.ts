import type { Line } from './driver.js'

const LINE_FEED = Buffer.from('\n')

/** One row for `insertLines`. A lone surrogate would fail the whole insert, so each is replaced. */
export function toLine(values: readonly (string | number | boolean)[]): string {
  return JSON.stringify(values.map((value) => (typeof value === 'string' ? value.toWellFormed() : value)))
}

export function joinLines(lines: readonly Line[]): Buffer {
  return Buffer.concat(lines.flatMap((line) => [typeof line === 'string' ? Buffer.from(line) : line, LINE_FEED]))
}
