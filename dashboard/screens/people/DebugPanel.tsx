import { Button, Popconfirm, Switch } from 'antd'
import type { ReactNode } from 'react'
import { DEBUG_UPLOAD_MS, type DebugSession, type DebugStatus } from '../../../protocol/debug.js'
import type { PersonKey } from '../../../protocol/people.js'
import { RECORDING_LENGTH_MS } from '../../../protocol/replay.js'
import { api, Badge, Panel, useAction, useFormat, useWords } from '../../kit/index.js'
import { useDebugText } from './debugMessages.js'
import { DeviceTabs } from './DeviceTabs.js'
import { DEBUG_REFRESH_MS, useDebug } from './useDebug.js'

/** A device that has missed two reports has closed the page or lost its connection. */
const SILENT_MS = 2.5 * DEBUG_UPLOAD_MS

function stateOf({ expiresAt, connectedAt }: DebugSession, { devices, now }: DebugStatus) {
  if (expiresAt <= now) return { state: 'ended', tone: 'muted' } as const
  if (!connectedAt) return { state: 'waiting', tone: 'warn' } as const
  const isHeard = now - (devices[0]?.time ?? connectedAt) < SILENT_MS
  return isHeard ? ({ state: 'connected', tone: 'good' } as const) : ({ state: 'silent', tone: 'warn' } as const)
}

function Controls({ path, session, now }: { path: string; session: DebugSession; now: number }) {
  const text = useDebugText()
  const words = useWords()
  const { person, recording, consolePanel } = session
  const change = useAction((wanted: object) => api.patch(path, { ...person, ...wanted }))
  const clear = useAction(() => api.post(`${path}/clear`, person))
  const end = useAction(() => api.delete(path, person))
  const isRecording = !!recording && now < (recording.startedAt ?? now) + RECORDING_LENGTH_MS
  return (
    <>
      <label className="row">
        <Switch size="small" checked={isRecording} onChange={(record) => change.mutate({ record })} />{' '}
        {text.recordShort}
      </label>
      <label className="row">
        <Switch size="small" checked={consolePanel} onChange={(on) => change.mutate({ consolePanel: on })} />
        {text.consolePanelShort}
      </label>
      <Popconfirm
        title={text.clearQuestion}
        description={text.clearWarning}
        okText={text.clearConfirm}
        cancelText={words.cancel}
        okButtonProps={{ danger: true }}
        styles={{ root: { maxWidth: 340 } }}
        onConfirm={() => clear.mutate()}
      >
        <Button danger>{text.clear}</Button>
      </Popconfirm>
      <Button loading={end.isPending} onClick={() => end.mutate()}>
        {text.stop}
      </Button>
    </>
  )
}

/** A person's present or latest debug session. */
export function DebugPanel({ person }: { person: PersonKey }): ReactNode {
  const text = useDebugText()
  const format = useFormat()
  const { path, status, active } = useDebug(person, DEBUG_REFRESH_MS)
  const session = status?.session
  if (!session) return null

  const { startedBy, connectedAt, expiresAt, clear, viewers } = session
  const { state, tone } = stateOf(session, status)
  const facts = [
    text.startedBy(startedBy),
    connectedAt && text.connectedAt(format.time(connectedAt)),
    (active ? (connectedAt ? text.endsAt : text.waitsUntil) : text.endedAt)(format.short(expiresAt)),
    clear && (clear.deliveredAt ? text.cleared(format.time(clear.deliveredAt)) : active && text.clearWaiting),
    viewers.length > 0 && text.viewedBy(viewers.join(', ')),
  ]
  return (
    <Panel
      title={
        <>
          {text.title} <Badge tone={tone}>{text.states[state]}</Badge>
        </>
      }
      hint={facts.filter(Boolean).join(' · ')}
      actions={active && <Controls path={path} session={active} now={status.now} />}
    >
      {connectedAt ? (
        <DeviceTabs session={session} devices={status.devices} isLive={!!active} />
      ) : (
        <p className="muted">{active ? text.waitingHint[person.user ? 'user' : 'visitor'] : text.neverConnected}</p>
      )}
    </Panel>
  )
}
