import { PlayCircleOutlined } from '@ant-design/icons'
import { Button } from 'antd'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { MINUTE_MS, SECOND_MS } from '../../../protocol/limits.js'
import type { ReplayMoment } from '../../../protocol/replay.js'
import { LinkButton } from '../LinkButton.js'
import { useApi, useFormat, useScope } from '../index.js'
import { useReplayText } from './messages.js'

/** The chunks for a moment this recent may still be on their way. */
const FRESH_MS = 2 * MINUTE_MS

interface ReplayLinkProps {
  session: string
  time: number
  /** The page key, which tells the tabs of a session apart. */
  view?: string
  /** Default: the chosen project. */
  project?: string
  size?: 'small'
}

/** A button that plays a session from just before a moment, or a line that says why it cannot. */
export function ReplayLink({ session, time, view, project, size }: ReplayLinkProps): ReactNode {
  const text = useReplayText()
  const format = useFormat()
  const scope = useScope()
  const projectId = project ?? scope.projectId
  const { data, error, isPlaceholderData } = useApi<ReplayMoment>(
    `/projects/${projectId}/replay-moment`,
    { session, time: Math.round(time), view },
    { refreshMs: Date.now() - time < FRESH_MS && 3 * SECOND_MS },
  )
  const icon = <PlayCircleOutlined aria-hidden />

  if (error && !data) return <span className="muted">{text.lookUpFailed}</span>
  if (!data || isPlaceholderData) {
    return (
      <Button size={size} icon={icon} disabled>
        {text.watch}
      </Button>
    )
  }
  const { replay, reason } = data
  const to = replay && scope.link(`replays/${encodeURIComponent(replay.id)}`, { project: projectId, at: time })
  if (to && !reason) {
    return (
      <LinkButton to={to} size={size} icon={icon} primary={!size}>
        {text.watch}
      </LinkButton>
    )
  }
  const apart = replay && format.duration(reason === 'before' ? replay.startTime - time : time - replay.endTime)
  return (
    <span className="muted">
      {text.noReplay[reason ?? 'not-recorded'](apart ?? '')} {to && <Link to={to}>{text.watchNearest}</Link>}
    </span>
  )
}
