import { DownloadOutlined } from '@ant-design/icons'
import { Button, Table, type TableColumnType } from 'antd'
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react'
import { toCsv, type Cell } from './csv.js'
import { download } from './download.js'
import { useFormat, type Format } from './format.js'
import { useScope } from './scope.js'
import { useIsPhone } from './theme.js'
import { useWords } from './words.js'

export interface Column<Row> {
  title: string
  /** What is sorted, exported and, without `render`, shown. Leave it out for a column of buttons. */
  value?: (row: Row) => Cell
  render?: (row: Row) => ReactNode
  /** How a numeric `value` is shown. Times are exported as `dateTime`, the rest as plain numbers under their unit. */
  as?: Exclude<keyof Format, 'bucket'>
  /** Pixels. Columns with `as` have a default; the others share what is left. */
  width?: number
  /** Left out on phones. */
  secondary?: boolean
  /** Only in the exported file. */
  exportOnly?: boolean
}

interface DataTableProps<Row> {
  rows: Row[]
  columns: Column<Row>[]
  rowKey: (row: Row) => string
  onRowClick?: (row: Row) => void
  /** The exported file's name, without `.csv`. Without it there is no export button. */
  exportName?: string
  pageSize?: number
}

const TIME_FORMATS: readonly unknown[] = ['time', 'date', 'dateTime', 'short', 'ago']

function compare(a: Cell, b: Cell): number {
  if (typeof a === 'string' || typeof b === 'string') {
    return String(a ?? '').localeCompare(String(b ?? ''), undefined, { numeric: true })
  }
  return Number(a ?? -Infinity) - Number(b ?? -Infinity) || 0
}

export function ExportButton({ name, rows }: { name: string; rows: () => Cell[][] }): ReactNode {
  const save = () => download(`${name}.csv`, toCsv(rows()), 'text/csv;charset=utf-8')
  return (
    <Button type="text" size="small" className="muted" icon={<DownloadOutlined aria-hidden />} onClick={save}>
      {useWords().exportCsv}
    </Button>
  )
}

/** A sortable, paged table. Put it in a `flush` panel. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const { rows, columns, rowKey, onRowClick, exportName, pageSize = 20 } = props
  const words = useWords()
  const format = useFormat()
  const isPhone = useIsPhone()
  const { tz } = useScope()

  function toAntd({ title, value, render, as, width }: Column<Row>, index: number): TableColumnType<Row> {
    const isTime = TIME_FORMATS.includes(as)
    function cell(row: Row) {
      const raw = value?.(row)
      if (!as) return <span title={String(raw ?? '')}>{raw}</span>
      return <span title={isTime ? format.dateTime(raw as number) : undefined}>{format[as](raw as number)}</span>
    }
    return {
      key: index,
      title,
      width: width ?? (as && (as === 'dateTime' ? 184 : isPhone ? 88 : isTime ? 124 : 108)),
      align: as ? 'right' : 'left',
      ellipsis: !render && { showTitle: false },
      sorter: value && ((a, b) => compare(value(a), value(b))),
      sortDirections: as ? ['descend', 'ascend'] : ['ascend', 'descend'],
      render: (_, row) => (render ?? cell)(row),
    }
  }

  function exported(): Cell[][] {
    const kept = columns.filter(({ value }) => value)
    const cell = (row: Row, { value, as }: Column<Row>) => {
      const raw = value?.(row)
      return TIME_FORMATS.includes(as) && typeof raw === 'number' ? format.dateTime(raw) : raw
    }
    const { ms, bytes, share } = words.units
    const units: Partial<Record<keyof Format, string>> = { duration: ms, span: ms, bytes, percent: share }
    const heading = ({ title, as }: Column<Row>) => {
      const unit = TIME_FORMATS.includes(as) ? tz : as && units[as]
      return unit ? words.withUnit(title, unit) : title
    }
    return [kept.map(heading), ...rows.map((row) => kept.map((column) => cell(row, column)))]
  }

  const clickable = (row: Row) => ({
    className: 'clickable',
    tabIndex: 0,
    onClick: (event: MouseEvent) => (event.target as Element).closest('a, button, input, label') ?? onRowClick?.(row),
    onKeyDown: (event: KeyboardEvent) =>
      event.key === 'Enter' && event.target === event.currentTarget && onRowClick?.(row),
  })

  const shown = columns.filter(({ exportOnly, secondary }) => !exportOnly && !(secondary && isPhone)).map(toAntd)
  // Past this the table scrolls sideways, rather than crush its text columns.
  const minWidth = shown.reduce((sum, { width }) => sum + Number(width ?? 110), 0)
  return (
    <div className="data-table">
      <Table
        size="small"
        tableLayout="fixed"
        scroll={{ x: minWidth }}
        showSorterTooltip={false}
        dataSource={rows}
        rowKey={(row) => rowKey(row)}
        columns={shown}
        onRow={onRowClick && clickable}
        pagination={{ pageSize, hideOnSinglePage: true, showSizeChanger: false, simple: isPhone }}
      />
      {exportName && (
        <footer className="table-foot">
          {words.rows(rows.length)}
          <ExportButton name={exportName} rows={exported} />
        </footer>
      )}
    </div>
  )
}
