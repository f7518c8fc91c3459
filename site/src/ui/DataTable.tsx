import type { ReactNode } from 'react'

interface DataTableProps {
  label: string
  columns: string[]
  rows: ReactNode[][]
}

/** Scrolls inside its own box when the screen is narrow, so the box takes keyboard focus. */
export function DataTable({ label, columns, rows }: DataTableProps): ReactNode {
  return (
    <div className="table-box" role="group" aria-label={label} tabIndex={0}>
      <table data-wide={columns.length > 3}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...rest], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {rest.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
