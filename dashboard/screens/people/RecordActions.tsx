import type { ReactNode } from 'react'
import { useMatch } from 'react-router-dom'
import type { RecordActionsProps } from '../../kit/index.js'
import { PersonLink } from '../../kit/people/PersonLink.js'

export default function RecordActions({ record }: RecordActionsProps): ReactNode {
  if (useMatch('people/timeline') || !record.customerKey) return null
  return <PersonLink visitor={record.customerKey} user={record.userId} time={record.happenTime} />
}
