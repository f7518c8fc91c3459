import { CheckCircleFilled, ClockCircleOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { IngestCount } from '../../../protocol/admin.js'
import type { RecordType } from '../../../protocol/records.js'
import { useFormat, useRecordText, useScope } from '../../kit/index.js'
import { useText } from './messages.js'

const SIGNALS: RecordType[] = [
  'CUSTOMER_PV',
  'PAGE_LOAD',
  'WEB_VITAL',
  'ELE_BEHAVIOR',
  'EVENT',
  'HTTP_LOG',
  'JS_ERROR',
  'RESOURCE_LOAD',
  'CSP_VIOLATION',
  'WHITE_SCREEN',
]

/** Each kind of record, ticked once one has been stored. */
export function Signals({ counts }: { counts: IngestCount[] }): ReactNode {
  const text = useText()
  const format = useFormat()
  const scope = useScope()
  const { types } = useRecordText()
  return (
    <ul className="setup-signals">
      {SIGNALS.map((type) => {
        const seen = counts.find(({ outcome, reason }) => outcome === 'accepted' && reason === type)
        return (
          <li key={type} className={seen ? 'tone-good' : 'tone-muted'}>
            {seen ? (
              <CheckCircleFilled className="toned" aria-hidden />
            ) : (
              <ClockCircleOutlined className="toned" aria-hidden />
            )}
            <span>
              {seen ? <Link to={scope.link('records', { type, range: '24h' })}>{types[type]}</Link> : types[type]}
            </span>
            <small className="muted">
              {seen ? `${format.compact(seen.count)} · ${format.ago(seen.lastTime)}` : text.waiting}
            </small>
          </li>
        )
      })}
    </ul>
  )
}
