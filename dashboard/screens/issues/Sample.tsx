import { DownloadOutlined, LeftOutlined, RightOutlined } from '@ant-design/icons'
import { Button, Tooltip } from 'antd'
import { useState, type ReactNode } from 'react'
import type { IssueDetail, IssueEvent } from '../../../protocol/issues.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { readableAddress } from '../../../protocol/text.js'
import {
  API_ROOT,
  asJson,
  CodeBlock,
  Facts,
  innerHeading,
  Panel,
  RecordDrawer,
  RecordList,
  responseOf,
  tagList,
  useDescribeRecord,
  useFormat,
  useRecordText,
  useValueNames,
  useWords,
} from '../../kit/index.js'
import { PersonLink } from '../../kit/people/PersonLink.js'
import { BackendErrors } from '../../kit/records/BackendErrors.js'
import { reporterFacts } from '../../kit/records/details.js'
import { traceLink } from '../../kit/records/traceLink.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { useText } from './messages.js'
import { Stack } from './Stack.js'
import type { ChosenSample } from './useSample.js'

function Block({ label, code }: { label: string; code?: string }) {
  return (
    code && (
      <section aria-label={label}>
        <p className="muted">{label}</p>
        <CodeBlock code={code} maxHeight={200} />
      </section>
    )
  )
}

function ErrorBody({ error, event }: { error: StoredRecord<'JS_ERROR'>; event: IssueEvent }) {
  const text = useRecordText()
  const { summary } = useDescribeRecord()(error)
  const { record, stack, innerStacks } = event
  const isPlacedByInner = innerStacks.length > 0 && stack.every(({ frames }) => !frames.length)
  return (
    <>
      <p className="issues-message">
        {record.thrown && <span className="issues-label">{text.thrown}</span>}
        {summary}
      </p>
      {!isPlacedByInner && <Stack sections={stack} version={record.projectVersion} />}
      {innerStacks.map((sections, index) => (
        <Stack
          key={index}
          sections={sections}
          version={record.projectVersion}
          label={innerHeading(error, index, text)}
          folded={index > 0}
        />
      ))}
      <Block label={text.fields.context} code={asJson(error.context)} />
    </>
  )
}

function EventBody({ event, path }: { event: IssueEvent; path: string }) {
  const { record } = event
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const { summary } = useDescribeRecord()(record)
  const recordText = useRecordText()
  const { device } = useValueNames()
  const [isOpen, setOpen] = useState(false)
  const error = record.type === 'JS_ERROR' ? record : record.thrown
  const response = record.type === 'HTTP_LOG' && responseOf(record, recordText)
  return (
    <div className="stack">
      {record !== error && <p className="issues-message">{summary}</p>}
      {response && <Block label={response[0]} code={response[1]} />}
      <BackendErrors record={record} />
      {error && <ErrorBody key={error.id} error={error} event={event} />}
      <div className="row">
        {!error?.runtime && <ReplayLink session={record.sessionId} time={record.happenTime} view={record.pageKey} />}
        {error && !error.runtime && /^https?:/i.test(record.completeUrl) && (
          <Tooltip title={text.downloadTestHint}>
            <Button icon={<DownloadOutlined aria-hidden />} href={`${API_ROOT}${path}/test`} download>
              {text.downloadTest}
            </Button>
          </Tooltip>
        )}
        {record.customerKey && (
          <PersonLink visitor={record.customerKey} user={record.userId} time={record.happenTime} />
        )}
        <Button onClick={() => setOpen(true)}>{text.details}</Button>
      </div>
      <Facts
        facts={[
          [words.time, format.dateTime(record.happenTime)],
          [text.address, readableAddress(record.completeUrl)],
          ...reporterFacts(error, recordText),
          [recordText.fields.pageName, record.pageName],
          [recordText.fields.component, error?.component],
          [words.filters.version, record.projectVersion],
          [words.filters.browser, device(`${record.browserName} ${record.browserVersion}`, record.os)],
          [recordText.fields.traceId, traceLink(record)],
          [text.user, [record.userId, record.nickname].filter(Boolean).join(' · ')],
          [recordText.fields.tags, tagList(record.tags)],
        ]}
      />
      <RecordDrawer record={isOpen ? record : undefined} onClose={() => setOpen(false)} />
    </div>
  )
}

/** One occurrence and the steps before it. */
export function Sample({ issue: { samples }, sample }: { issue: IssueDetail; sample: ChosenSample }): ReactNode {
  const text = useText()
  const { id, path, event, choose } = sample
  const index = samples.findIndex((each) => each.id === id)

  const step = (by: number, label: string, icon: ReactNode) => {
    const next = samples[index + by]
    return <Button size="small" aria-label={label} icon={icon} disabled={!next} onClick={() => choose(next?.id)} />
  }
  const pager = (
    <>
      {index >= 0 && <span className="muted">{text.sampleOf(index + 1, samples.length)}</span>}
      {step(-1, text.previousSample, <LeftOutlined aria-hidden />)}
      {step(1, text.nextSample, <RightOutlined aria-hidden />)}
    </>
  )
  return (
    <div className="stack">
      <Panel title={text.sample} actions={pager} report={event} height={380}>
        {(data) => <EventBody event={data} path={path} />}
      </Panel>
      <Panel title={text.steps} flush report={event}>
        {({ steps, record }) => <RecordList compact records={[...steps, record]} markedId={record.id} />}
      </Panel>
    </div>
  )
}
