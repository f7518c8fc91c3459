import type { ReactNode } from 'react'
import { useMatch } from 'react-router-dom'
import type { RecordActionsProps } from '../../kit/index.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'

export default function RecordActions({ record }: RecordActionsProps): ReactNode {
  const { webMonitorId, sessionId, happenTime, pageKey } = record
  const isFromSentry = record.type === 'SESSION' || 'runtime' in record
  if (useMatch('replays/:replayId') || !sessionId || isFromSentry) return null
  return <ReplayLink project={webMonitorId} session={sessionId} time={happenTime} view={pageKey} />
}
