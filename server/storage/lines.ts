import type { Line } from './driver.js'

export type Values = readonly (string | number | boolean)[]

const LINE_FEED = Buffer.from('\n')

/** One row for `insertLines`. A lone surrogate would fail the whole insert, so each is replaced. */
export function toLine(values: Values): string {
  return JSON.stringify(values.map((value) => (typeof value === 'string' ? value.toWellFormed() : value)))
}

/** Many rows as one line, off the heap. JSON writes a lone surrogate as `\udXXX`, so the usual case needs no care. */
export function packRows(rows: Values[]): Buffer {
  const text = JSON.stringify(rows).slice(1, -1)
  return Buffer.from(text.includes('\\ud') ? rows.map(toLine).join(',') : text)
}

export function unpackRows(packed: Buffer): Values[] {
  return JSON.parse(`[${packed.toString()}]`) as Values[]
}

export function joinLines(lines: readonly Line[]): Buffer {
  return Buffer.concat(lines.flatMap((line) => [typeof line === 'string' ? Buffer.from(line) : line, LINE_FEED]))
}
