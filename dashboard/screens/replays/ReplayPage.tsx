import { useQuery } from '@tanstack/react-query'
import { Alert } from 'antd'
import type { ReactNode } from 'react'
import { useNavigate, useParams } from 'react-router-dom'
import type { ReplayDetail, ReplayEvents } from '../../../protocol/replay.js'
import {
  api,
  EmptyState,
  Loaded,
  offsetLabel,
  Page,
  useApi,
  useFormat,
  useScope,
  useUrlParam,
  useValueNames,
} from '../../kit/index.js'
import { EraseButton } from '../../kit/people/EraseButton.js'
import { PersonLink } from '../../kit/people/PersonLink.js'
import { usePersonName } from '../../kit/people/personName.js'
import { useText } from './messages.js'
import { Player } from './Player.js'
import './replays.css'

const PLAYER_HEIGHT = 480

export default function ReplayPage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const scope = useScope()
  const navigate = useNavigate()
  const nameOf = usePersonName()
  const { device } = useValueNames()
  const { replayId = '' } = useParams()
  const at = Number(useUrlParam('at')[0]) || undefined
  const path = `/projects/${scope.projectId}/replays/${encodeURIComponent(replayId)}`
  const detail = useApi<ReplayDetail>(path)
  // Fetching again would restart the player, and the events may run to many megabytes.
  const recording = useQuery({
    queryKey: [path, 'events'],
    queryFn: ({ signal }) => api.get<ReplayEvents>(`${path}/events`, {}, signal),
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
  })
  const replay = detail.data

  return (
    <Page
      title={replay ? nameOf(replay) : text.replay}
      back={{ path: 'replays', label: text.title }}
      description={
        replay &&
        [
          `${format.dateTime(replay.startTime)} ${offsetLabel(replay.startTime, scope.tz)}`,
          device(replay.browserName, replay.system),
        ]
          .filter(Boolean)
          .join(' · ')
      }
      actions={
        replay && (
          <>
            <PersonLink user={replay.userId} visitor={replay.customerKey} time={at ?? replay.startTime} />
            <EraseButton target={{ session: replay.sessionId }} onDone={() => void navigate(scope.link('replays'))} />
          </>
        )
      }
    >
      {recording.data?.truncated && <Alert type="warning" showIcon title={text.truncated} />}
      <Loaded
        report={recording}
        height={PLAYER_HEIGHT}
        isEmpty={({ events }) => events.length < 2}
        empty={<EmptyState title={text.unplayable}>{text.unplayableHint}</EmptyState>}
      >
        {({ events }) => (
          <Loaded report={detail} height={PLAYER_HEIGHT}>
            {({ records }) => <Player events={events} records={records} at={at} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  )
}
