import { DownloadOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import {
  REPORTED_FIELDS,
  REPORTER_FIELDS,
  type MisconductReport,
  type ReportField,
} from '../../../protocol/misconduct.js'
import { REPORT_LABELS } from '../../../protocol/misconductRules.js'
import { API_ROOT, Columns, Facts, Loaded, Page, Panel, useApi, useFormat, useLanguage } from '../../kit/index.js'
import { Handling } from './Handling.js'
import './misconduct.css'
import { useText } from './messages.js'
import { StatusBadge } from './StatusBadge.js'

function Submitted({ report }: { report: MisconductReport }): ReactNode {
  const text = useText()
  const language = useLanguage()
  const format = useFormat()
  const facts = (fields: readonly ReportField[]) => (
    <Facts facts={fields.map((field) => [REPORT_LABELS[field][language], report[field]])} />
  )
  return (
    <div className="stack">
      <Panel title={REPORT_LABELS.content[language]}>
        <p className="misconduct-text">{report.content}</p>
      </Panel>
      <Panel title={text.reported}>{facts(REPORTED_FIELDS)}</Panel>
      {report.attachments.length > 0 && (
        <Panel title={text.attachments} hint={text.attachmentsHint}>
          <ul className="misconduct-list">
            {report.attachments.map(({ id, name, bytes }) => (
              <li key={id}>
                <a href={`${API_ROOT}/complaints/${report.id}/attachments/${id}`} download={name}>
                  <DownloadOutlined aria-hidden /> {name}
                </a>{' '}
                <span className="muted">{format.bytes(bytes)}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      <Panel title={text.reporter}>
        {report.anonymous ? <span className="muted">{text.anonymousHint}</span> : facts(REPORTER_FIELDS)}
      </Panel>
    </div>
  )
}

function History({ history }: Pick<MisconductReport, 'history'>): ReactNode {
  const format = useFormat()
  const steps = history.map(({ time, actor, status, reply }, index) => (
    <li key={index}>
      <div className="row">
        <StatusBadge status={status} />
        <span className="muted">{`${actor} · ${format.dateTime(time)}`}</span>
      </div>
      {reply && reply !== history[index - 1]?.reply && <p className="misconduct-text">{reply}</p>}
    </li>
  ))
  return (
    <Panel title={useText().history}>
      <ol className="misconduct-list">{steps.reverse()}</ol>
    </Panel>
  )
}

export default function ReportPage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const { reportId = '' } = useParams()
  const loaded = useApi<MisconductReport>(`/complaints/${encodeURIComponent(reportId)}`)
  const description = loaded.data && (
    <span className="row">
      <StatusBadge status={loaded.data.status} /> {format.date(loaded.data.receivedAt)}
    </span>
  )
  return (
    <Page
      title={loaded.data?.subject ?? text.title}
      description={description}
      back={{ path: 'inbox', label: text.title }}
    >
      <Loaded report={loaded}>
        {(report) => (
          <Columns layout="wide-left">
            <Submitted report={report} />
            <div className="stack">
              <Handling key={report.id} report={report} />
              {report.history.length > 0 && <History history={report.history} />}
            </div>
          </Columns>
        )}
      </Loaded>
    </Page>
  )
}
