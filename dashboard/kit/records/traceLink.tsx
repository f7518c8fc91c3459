import type { ReactNode } from 'react'
import type { StoredRecord } from '../../../protocol/records.js'
import { traceUrl } from '../../../protocol/urlTemplates.js'
import { OutLink } from '../OutLink.js'
import { useProjects } from '../session.js'

function TraceId({ id, record }: { id: string; record: StoredRecord }) {
  const template = useProjects().data?.find((project) => project.id === record.webMonitorId)?.urlTemplates?.trace
  const href = template && traceUrl(template, id, record.happenTime)
  return href ? <OutLink href={href}>{id}</OutLink> : id
}

/** A fact's value for a record's trace id. It is nothing without one, so that the fact is left out. */
export function traceLink(record: StoredRecord): ReactNode {
  return 'traceId' in record && record.traceId && <TraceId id={record.traceId} record={record} />
}
