import { DownloadOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { REPORTED_FIELDS, REPORTER_FIELDS, type Complaint, type ReportField } from '../../../protocol/compliance.js'
import { REPORT_LABELS } from '../../../protocol/reportRules.js'
import { API_ROOT, Columns, Facts, Loaded, Page, Panel, useApi, useFormat, useLanguage } from '../../kit/index.js'
import { Handling } from './Handling.js'
import './inbox.css'
import { useText } from './messages.js'
import { StatusBadge } from './StatusBadge.js'

function Submitted({ complaint }: { complaint: Complaint }): ReactNode {
  const text = useText()
  const language = useLanguage()
  const format = useFormat()
  const facts = (fields: readonly ReportField[]) => (
    <Facts facts={fields.map((field) => [REPORT_LABELS[field][language], complaint[field]])} />
  )
  return (
    <div className="stack">
      <Panel title={REPORT_LABELS.content[language]}>
        <p className="inbox-text">{complaint.content}</p>
      </Panel>
      <Panel title={text.reported}>{facts(REPORTED_FIELDS)}</Panel>
      {complaint.attachments.length > 0 && (
        <Panel title={text.attachments} hint={text.attachmentsHint}>
          <ul className="inbox-list">
            {complaint.attachments.map(({ id, name, bytes }) => (
              <li key={id}>
                <a href={`${API_ROOT}/complaints/${complaint.id}/attachments/${id}`} download={name}>
                  <DownloadOutlined aria-hidden /> {name}
                </a>{' '}
                <span className="muted">{format.bytes(bytes)}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel title={text.reporter}>
        {complaint.anonymous ? <span className="muted">{text.anonymousHint}</span> : facts(REPORTER_FIELDS)}
      </Panel>
    </div>
  )
}

function History({ history }: Pick<Complaint, 'history'>): ReactNode {
  const format = useFormat()
  const steps = history.map(({ time, actor, status, reply }, index) => (
    <li key={index}>
      <div className="row">
        <StatusBadge status={status} />
        <span className="muted">{`${actor} · ${format.dateTime(time)}`}</span>
      </div>
      {reply && reply !== history[index - 1]?.reply && <p className="inbox-text">{reply}</p>}
    </li>
  ))
  return (
    <Panel title={useText().history}>
      <ol className="inbox-list">{steps.reverse()}</ol>
    </Panel>
  )
}

export default function ComplaintPage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const { complaintId = '' } = useParams()
  const report = useApi<Complaint>(`/complaints/${encodeURIComponent(complaintId)}`)
  const description = report.data && (
    <span className="row">
      <StatusBadge status={report.data.status} /> {format.date(report.data.receivedAt)}
    </span>
  )
  return (
    <Page
      title={report.data?.subject ?? text.title}
      description={description}
      back={{ path: 'inbox', label: text.title }}
    >
      <Loaded report={report}>
        {(complaint) => (
          <Columns layout="wide-left">
            <Submitted complaint={complaint} />
            <div className="stack">
              <Handling key={complaint.id} complaint={complaint} />
              {complaint.history.length > 0 && <History history={complaint.history} />}
            </div>
          </Columns>
        )}
      </Loaded>
    </Page>
  )
}
