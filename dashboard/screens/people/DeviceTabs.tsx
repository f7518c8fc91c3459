import { Select, Tabs } from 'antd'
import { useState, type ReactNode } from 'react'
import type { DebugSession, DeviceState, StoredValues } from '../../../protocol/debug.js'
import { CLOCK_BEHIND_MAX_MS } from '../../../protocol/limits.js'
import type { RecordsPage } from '../../../protocol/records.js'
import { Facts, RecordList, useApi, useFormat, useRecordText, useScope, withMarkers } from '../../kit/index.js'
import { useDebugText } from './debugMessages.js'
import { DEBUG_REFRESH_MS } from './useDebug.js'

const CONSOLE_LINES = 200

interface DeviceTabsProps {
  session: DebugSession
  /** Most recently heard first. */
  devices: DeviceState[]
  isLive: boolean
}

/** The console of a debug session, and the storages of one of its devices. */
export function DeviceTabs({ session, devices, isLive }: DeviceTabsProps): ReactNode {
  const text = useDebugText()
  const format = useFormat()
  const recordText = useRecordText()
  const [chosen, choose] = useState<string>()
  const device = devices.find(({ customerKey }) => customerKey === chosen) ?? devices[0]
  // A device's clock may be this far behind without being corrected.
  const from = session.startedAt - CLOCK_BEHIND_MAX_MS
  const query = { ...session.person, type: 'CONSOLE_LOG', from, limit: CONSOLE_LINES }
  const path = `/projects/${useScope().projectId}/records`
  const lines = useApi<RecordsPage>(path, query, { refreshMs: isLive && DEBUG_REFRESH_MS }).data?.records ?? []

  const tab = (key: keyof typeof text.tabs, count: number, content: ReactNode) => ({
    key,
    label: `${text.tabs[key]} (${count})`,
    children: <div className="people-device-state">{count ? content : <p className="muted">{text.empty}</p>}</div>,
  })
  const storage = (key: 'local' | 'session' | 'cookies', values: StoredValues = device?.[key] ?? []) =>
    tab(
      key,
      values.length,
      <Facts facts={values.map(([name, value]) => [name, <code>{withMarkers(value, recordText)}</code>])} />,
    )
  const labelOf = (each: DeviceState) => `${each.device} · ${text.reportedAt(format.time(each.time))}`

  return (
    <>
      {devices.length > 1 ? (
        <Select
          aria-label={text.device}
          popupMatchSelectWidth={false}
          value={device!.customerKey}
          options={devices.map((each) => ({ value: each.customerKey, label: labelOf(each) }))}
          onChange={choose}
        />
      ) : (
        device && <p>{labelOf(device)}</p>
      )}
      <Tabs
        size="small"
        items={[
          tab('console', lines.length, <RecordList compact records={lines} />),
          storage('local'),
          storage('session'),
          storage('cookies'),
        ]}
      />
    </>
  )
}
