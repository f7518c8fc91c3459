import { PlayCircleOutlined } from '@ant-design/icons'
import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import type { Replay } from '../../../protocol/replay.js'
import {
  DataTable,
  EmptyState,
  Page,
  Panel,
  useMay,
  useProject,
  useScope,
  useScopedApi,
  useUrlParam,
  useValueNames,
  useWords,
  type Column,
} from '../../kit/index.js'
import { useSubject } from '../../kit/explore/SubjectChip.js'
import { useFailuresColumn } from '../../kit/people/failuresColumn.js'
import { usePersonName } from '../../kit/people/personName.js'
import { useText } from './messages.js'
import { Search } from './Search.js'
import './replays.css'

const LIMIT = 200

export default function ReplaysPage(): ReactNode {
  const text = useText()
  const words = useWords()
  const scope = useScope()
  const navigate = useNavigate()
  const nameOf = usePersonName()
  const isAdmin = useMay('admin')
  const { device } = useValueNames()
  const { mode } = useProject().replay
  const [failed] = useUrlParam('failed')
  const subject = useSubject()
  const report = useScopedApi<{ replays: Replay[] }>('replays', { ...subject, failed, limit: LIMIT, bots: scope.bots })
  const pathOf = ({ id }: Replay) => scope.link(`replays/${encodeURIComponent(id)}`)

  const columns: Column<Replay>[] = [
    {
      title: text.person,
      value: nameOf,
      render: (replay) => (
        <Link className="truncate" style={{ display: 'block' }} to={pathOf(replay)}>
          <PlayCircleOutlined aria-hidden /> {nameOf(replay)}
        </Link>
      ),
    },
    { title: text.firstPage, value: (replay) => replay.pagePath, secondary: true },
    {
      title: words.filters.platform,
      value: ({ browserName, system }) => device(browserName, system),
      secondary: true,
    },
    { title: words.views, value: (replay) => replay.views, as: 'number', width: 104, secondary: true },
    useFailuresColumn(),
    {
      title: text.length,
      value: (replay) => replay.endTime - replay.startTime,
      as: 'duration',
      width: 112,
      secondary: true,
    },
    { title: text.started, value: (replay) => replay.startTime, as: 'short', width: 140 },
  ]

  const isSearch = Object.keys(subject).length > 0
  const empty = (
    <EmptyState title={isSearch ? text.noMatch : failed ? text.noneFailed : text.none} icon={<PlayCircleOutlined />}>
      {isSearch && text.noMatchHint}
    </EmptyState>
  )

  return (
    <Page
      title={text.title}
      description={
        <>
          {text.modes[mode]} {isAdmin && <Link to={scope.link('settings')}>{text.changeMode}</Link>}
        </>
      }
    >
      <Search />
      <Panel flush report={report} height={320} isEmpty={({ replays }) => !replays.length} empty={empty}>
        {({ replays }) => (
          <DataTable
            rows={replays}
            columns={columns}
            rowKey={({ id }) => id}
            onRowClick={(replay) => void navigate(pathOf(replay))}
            exportName="replays"
          />
        )}
      </Panel>
      {report.data?.replays.length === LIMIT && <p className="muted">{text.newest(LIMIT)}</p>}
    </Page>
  )
}
