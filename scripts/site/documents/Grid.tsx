import type { ReactNode } from 'react'

interface GridProps {
  /** The first is the heading. */
  rows: string[][]
  /** The first cells of the rows that are totals. */
  totals?: string[]
}

const NUMBER = /^[+−]?[\d,.]+(%| \S+)?$|^–$/

/** A table whose columns of numbers stand to the right. */
export function Grid({ rows: [heading = [], ...rows], totals = [] }: GridProps): ReactNode {
  const kinds = heading.map((_, at) => (at && rows.every((row) => NUMBER.test(row[at] ?? '')) ? 'number' : undefined))
  const cells = (row: string[], Cell: 'th' | 'td') =>
    row.map((cell, at) => (
      <Cell key={at} className={kinds[at]}>
        {cell}
      </Cell>
    ))
  return (
    <table>
      <thead>
        <tr>{cells(heading, 'th')}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className={totals.includes(row[0] ?? '') ? 'total' : undefined}>
            {cells(row, 'td')}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
