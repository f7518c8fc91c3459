import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { traceToServer } from '../../../protocol/incidents.js'
import type { BackendErrors as Reply } from '../../../protocol/issues.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { useFormat } from '../format.js'
import { useApi } from '../queries.js'
import { useScope } from '../scope.js'
import { useProjectName } from '../session.js'
import './backendErrors.css'
import { useDescribeRecord } from './describe.js'
import { useRecordText } from './messages.js'

/** The server's report may arrive after the page's. */
const REFRESH_MS = 15 * SECOND_MS

/** What servers reported under the trace id of a failure in a page, each as a link to its issue. */
export function BackendErrors({ record, onLeave }: { record: StoredRecord; onLeave?: () => void }): ReactNode {
  const text = useRecordText()
  const format = useFormat()
  const scope = useScope()
  const describe = useDescribeRecord()
  const nameOf = useProjectName()
  const traceId = traceToServer(record)
  const { data, isPlaceholderData } = useApi<Reply>(
    `/projects/${record.webMonitorId}/backend-errors`,
    { traceId, time: record.happenTime },
    { enabled: Boolean(traceId), refreshMs: REFRESH_MS },
  )
  if (!traceId || isPlaceholderData || !data?.backendErrors.length) return null
  return (
    <section className="backend-errors" aria-label={text.backendErrors}>
      <p className="muted">{text.backendErrors}</p>
      {data.backendErrors.map(({ project, issueId, record: error }) => (
        <div key={`${project.id} ${error.id}`}>
          {/* The page's filters would match nothing of a server's. */}
          <Link
            to={scope.link(`issues/${issueId}`, { project: project.id, event: error.id, filters: [] })}
            onClick={onLeave}
          >
            {describe(error).summary}
          </Link>
          <small className="muted">
            {[nameOf(project), error.projectVersion, format.time(error.happenTime)].filter(Boolean).join(' · ')}
          </small>
        </div>
      ))}
    </section>
  )
}
