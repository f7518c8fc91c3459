export type Cell = string | number | boolean | null | undefined

/** Excel and LibreOffice run text that starts with one of these, also after spaces or in its full-width form. */
const FORMULA_START = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/

function field(cell: Cell): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : ''
  const text = String(cell ?? '')
  // Text is always quoted: where the list separator is a semicolon, a bare `a;=1+1` would split into a formula.
  return text && `"${FORMULA_START.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`
}

/** RFC 4180, after the byte order mark without which Excel reads UTF-8 as the local code page. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(field).join(',')}\r\n`).join('')}`
}
