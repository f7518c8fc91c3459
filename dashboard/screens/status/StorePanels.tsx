import { Alert, Progress } from 'antd'
import type { ReactNode } from 'react'
import type { IngestCount, RefusalReason } from '../../../protocol/admin.js'
import type { Status, StoreStatus } from '../../../protocol/operations.js'
import {
  BarList,
  Columns,
  DataTable,
  nameIn,
  Panel,
  Stat,
  Stats,
  useFormat,
  useProjectName,
  useWords,
} from '../../kit/index.js'
import { AllClear } from '../../kit/monitoring/AllClear.js'
import { useRefusalText } from '../../kit/refusalMessages.js'
import { useText } from './messages.js'

export function StorePanels({ status, store }: { status: Status; store: StoreStatus }): ReactNode {
  const text = useText()
  const words = useWords()
  const { bytes, number } = useFormat()
  const { reasons, storeStates } = useRefusalText()
  const nameOf = useProjectName()
  const { disk, counts, projects, summaries } = store

  const having = (outcome: IngestCount['outcome']) => counts.filter((count) => count.outcome === outcome)
  const total = (outcome: IngestCount['outcome']) => having(outcome).reduce((sum, { count }) => sum + count, 0)
  const named = disk.tables.filter(({ name }) => name in text.tableNames)
  const otherBytes = disk.bytes - named.reduce((sum, table) => sum + table.bytes, 0)
  const diskNote = [
    disk.freeBytes !== null && text.free(bytes(disk.freeBytes)),
    status.maxDiskBytes && text.cap(bytes(status.maxDiskBytes)),
  ]
  const refusals = (
    <Panel flush title={text.refusals} hint={text.lastDay}>
      {total('refused') === 0 ? (
        <AllClear title={text.noRefusals} />
      ) : (
        <DataTable
          rows={having('refused')}
          rowKey={({ reason, detail }) => `${reason} ${detail}`}
          columns={[
            { title: text.reason, value: ({ reason }) => reasons[reason as RefusalReason]?.[0] ?? reason },
            {
              title: text.detail,
              value: ({ reason, detail }) => (reason === 'unavailable' ? nameIn(storeStates, detail) : detail),
              secondary: true,
            },
            { title: words.count, value: ({ count }) => count, as: 'number' },
            { title: words.lastSeen, value: ({ lastTime }) => lastTime, as: 'ago' },
          ]}
        />
      )}
    </Panel>
  )

  return (
    <>
      {summaries && summaries.done < summaries.days && (
        <Alert
          showIcon
          type="info"
          title={text.summarising(number(summaries.done), number(summaries.days))}
          description={
            <>
              {text.summarisingHint}
              <Progress percent={(100 * summaries.done) / summaries.days} showInfo={false} size="small" aria-hidden />
            </>
          }
        />
      )}
      <Stats>
        <Stat label={text.accepted} value={total('accepted')} note={text.lastDay} />
        <Stat label={text.refused} value={total('refused')} note={text.lastDay} />
        <Stat label={text.queue} value={status.waitingRecords} note={text.queueNote} />
        <Stat label={text.disk} value={disk.bytes} format={bytes} note={diskNote.filter(Boolean).join(' · ')} />
      </Stats>
      {projects.length > 0 && (
        <Panel flush title={text.projects} hint={text.lastDay}>
          <DataTable
            rows={projects}
            rowKey={({ id }) => id}
            columns={[
              {
                title: words.name,
                value: (project) => `${nameOf(project)} · ${project.id}`,
                render: (project) => (
                  <>
                    {nameOf(project)} <code className="muted">{project.id}</code>
                  </>
                ),
              },
              { title: text.accepted, value: ({ accepted }) => accepted, as: 'number' },
              { title: text.refused, value: ({ refused }) => refused, as: 'number', secondary: true },
              { title: text.lastRecord, value: ({ lastRecordTime }) => lastRecordTime, as: 'ago' },
            ]}
          />
        </Panel>
      )}
      {/* The tables hold every project, so someone limited to a few is given none. */}
      {disk.tables.length === 0 ? (
        refusals
      ) : (
        <Columns layout="wide-left">
          {refusals}
          <Panel title={text.tables}>
            <BarList
              format={bytes}
              items={[
                ...named.map((table) => ({ label: text.tableNames[table.name]!, value: table.bytes })),
                { label: text.otherTables, value: otherBytes },
              ]}
            />
          </Panel>
        </Columns>
      )}
    </>
  )
}
