import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react'

interface DataTableProps {
  label: string
  columns: string[]
  rows: ReactNode[][]
}

/** In widths of a Latin letter. A longer cell would wrap in half a phone's width. */
const SHORT_CELL_MAX = 20

/** A cell that is more than text counts as the longest of the short ones. */
function widthOf(cell: ReactNode): number {
  return typeof cell === 'string' ? cell.replace(/\p{Script=Han}/gu, '..').length : SHORT_CELL_MAX
}

/** When the columns do not fit side by side, each row is set as a card that names its own cells. */
export function DataTable({ label, columns, rows }: DataTableProps): ReactNode {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = box.current!
    function fit() {
      element.toggleAttribute('data-cards', false)
      element.toggleAttribute('data-cards', element.scrollWidth > element.clientWidth)
    }
    // A phone also resizes as its address bar slides away, and trying the columns again then would jolt the scroll.
    let width = innerWidth
    function onResize() {
      if (width !== innerWidth) fit()
      width = innerWidth
    }
    fit()
    addEventListener('resize', onResize)
    return () => removeEventListener('resize', onResize)
  }, [columns, rows])

  const long = columns.map((_, index) => rows.some((row) => widthOf(row[index]) > SHORT_CELL_MAX))
  const shortCells = [columns, ...rows].flatMap((row) => row.filter((_, index) => index > 0 && !long[index]))
  const widest = { '--widest-cell': `${Math.max(1, ...shortCells.map(widthOf))}ch` } as CSSProperties
  return (
    <div ref={box} className="table-box" style={widest}>
      <table aria-label={label}>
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
              <th scope="row" data-long={long[0]}>
                {first}
              </th>
              {rest.map((cell, index) => (
                <td key={index} data-label={columns[index + 1]} data-long={long[index + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
