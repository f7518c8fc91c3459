import { COLUMNS, RECORD_COLUMNS, type RecordRow } from './columns.js'

type Name = keyof RecordRow

const SHARED = RECORD_COLUMNS.filter((name) => COLUMNS[name].isShared)
const OWN = RECORD_COLUMNS.filter((name) => !COLUMNS[name].isShared)

export const LINE_COLUMNS = [...SHARED, ...OWN]

const NOT_PLAIN = /[^ !#-[\]-\ud7ff]/

const quote = (text: string): string => (NOT_PLAIN.test(text) ? JSON.stringify(text.toWellFormed()) : `"${text}"`)

/** The functions below are compiled from the list of columns, since reading a field by a name in a variable is several times slower. */
function compile<Compiled>(source: string): Compiled {
  return new Function('quote', `return ${source}`)(quote) as Compiled
}

function cell(name: Name): string {
  return { text: `\${quote(row.${name})}`, safe: `"\${row.${name}}"`, bare: `\${row.${name}}` }[COLUMNS[name].form]
}

const cellsOf = (names: Name[]) => compile<(row: RecordRow) => string>(`(row) => \`${names.map(cell).join()}\``)

const sharedCells = cellsOf(SHARED)
const ownCells = cellsOf(OWN)
const areAlike = compile<(a: RecordRow, b: RecordRow) => boolean>(
  `(a, b) => ${SHARED.map((name) => `a.${name} === b.${name}`).join(' && ')}`,
)

/** The shared columns are written out once for each run of rows that agree on them. */
export function toRecordLines(rows: RecordRow[]): string {
  let shared = ''
  const lines = rows.map((row, i) => {
    if (!i || !areAlike(row, rows[i - 1]!)) shared = sharedCells(row)
    return `[${shared},${ownCells(row)}]`
  })
  return lines.join('\n')
}
