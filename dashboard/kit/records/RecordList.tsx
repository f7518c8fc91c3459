import { useState, type ReactNode } from 'react'
import type { Step } from '../../../protocol/incidents.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { Badge } from '../Badge.js'
import { useFormat } from '../format.js'
import { useValueNames } from '../useValueNames.js'
import { useDescribeRecord } from './describe.js'
import { RecordDrawer } from './RecordDrawer.js'

/** A badge for its kind, then what happened, on one line. */
export function RecordSummary({ record }: { record: StoredRecord }): ReactNode {
  const { kind, tone, summary } = useDescribeRecord()(record)
  return (
    <span className="record-summary">
      <span className="record-kind">
        <Badge tone={tone}>{kind}</Badge>
      </span>
      <span className="truncate" title={summary}>
        {summary}
      </span>
      {record.count > 1 && <Badge>×{record.count}</Badge>}
    </span>
  )
}

interface RecordListProps {
  records: Step[]
  /** The id of a record to highlight. */
  markedId?: string
  /** Leaves out the page and browser, where all the records share them. */
  compact?: boolean
  /** Replaces opening the drawer. */
  onSelect?: (record: StoredRecord) => void
}

/** Records in the order given, under a heading for each day. Each opens the drawer. Put it in a `flush` panel. */
export function RecordList({ records, markedId, compact, onSelect }: RecordListProps): ReactNode {
  const format = useFormat()
  const { device } = useValueNames()
  const [open, setOpen] = useState<StoredRecord>()
  const days = records.map(({ happenTime }) => format.date(happenTime))
  return (
    <>
      <ol className="record-list">
        {records.map((record, index) => (
          <li key={record.id}>
            {days[index] !== days[index - 1] && <div className="record-day">{days[index]}</div>}
            <button
              type="button"
              className="record-row"
              aria-current={record.id === markedId || undefined}
              onClick={() => (onSelect ?? setOpen)(record)}
            >
              <time>{format.time(record.happenTime)}</time>
              <RecordSummary record={record} />
              {!compact && (
                <span className="record-where">
                  <span className="truncate">{record.pagePath}</span>
                  <span className="truncate">{device(record.browserName, record.system)}</span>
                </span>
              )}
              {record.thrown && (
                <span className="record-thrown">
                  <RecordSummary record={record.thrown} />
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <RecordDrawer record={open} onClose={() => setOpen(undefined)} />
    </>
  )
}
