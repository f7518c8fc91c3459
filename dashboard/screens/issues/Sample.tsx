import { DownloadOutlined, LeftOutlined, RightOutlined } from '@ant-design/icons'
import { Button, Tooltip } from 'antd'
import { useState, type ReactNode } from 'react'
import type { IssueDetail, IssueEvent } from '../../../protocol/issues.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import { readableAddress } from '../../../protocol/text.js'
import {
  API_ROOT,
  asJson,
  CodeBlock,
  Facts,
  Panel,
  RecordDrawer,
  RecordList,
  useApi,
  useDescribeRecord,
  useFormat,
  useRecordText,
  useUrlParam,
  useValueNames,
  useWords,
  withMarkers,
} from '../../kit/index.js'
import { PersonLink } from '../../kit/people/PersonLink.js'
import { ReplayLink } from '../../kit/replays/ReplayLink.js'
import { useText } from './messages.js'
import { Stack } from './Stack.js'
import { useIssuePath } from './useTriage.js'

/** A source map, or the steps before a fresh error, may arrive while the event is on screen. */
const REFRESH_MS = 15 * SECOND_MS

function EventBody({ event: { record, stack }, path }: { event: IssueEvent; path: string }) {
  const text = useText()
  const words = useWords()
  const format = useFormat()
  const { summary } = useDescribeRecord()(record)
  const recordText = useRecordText()
  const { device } = useValueNames()
  const [isOpen, setOpen] = useState(false)
  const context = record.type === 'JS_ERROR' && asJson(record.context)
  return (
    <div className="stack">
      <p className="issues-message">{summary}</p>
      {record.type === 'JS_ERROR' && <Stack key={record.id} sections={stack} />}
      {record.type === 'HTTP_LOG' && record.responseText && (
        <CodeBlock code={withMarkers(record.responseText, recordText)} maxHeight={200} />
      )}
      {context && (
        <section aria-label={recordText.fields.context}>
          <p className="muted">{recordText.fields.context}</p>
          <CodeBlock code={context} maxHeight={200} />
        </section>
      )}
      <div className="row">
        <ReplayLink session={record.sessionId} time={record.happenTime} view={record.pageKey} />
        {record.type === 'JS_ERROR' && /^https?:/i.test(record.completeUrl) && (
          <Tooltip title={text.downloadTestHint}>
            <Button icon={<DownloadOutlined aria-hidden />} href={`${API_ROOT}${path}/test`} download>
              {text.downloadTest}
            </Button>
          </Tooltip>
        )}
        <PersonLink visitor={record.customerKey} user={record.userId} time={record.happenTime} />
        <Button onClick={() => setOpen(true)}>{text.details}</Button>
      </div>
      <Facts
        facts={[
          [words.time, format.dateTime(record.happenTime)],
          [text.address, readableAddress(record.completeUrl)],
          [words.filters.version, record.projectVersion],
          [words.filters.browser, device(`${record.browserName} ${record.browserVersion}`, record.os)],
          [text.user, [record.userId, record.nickname].filter(Boolean).join(' · ')],
        ]}
      />
      <RecordDrawer record={isOpen ? record : undefined} onClose={() => setOpen(false)} />
    </div>
  )
}

/** One occurrence and the steps before it. It stays put while newer ones arrive. */
export function Sample({ issue }: { issue: IssueDetail }): ReactNode {
  const text = useText()
  const { samples } = issue
  const [chosen, choose] = useUrlParam('event')
  const [first] = useState(samples[0]?.id)
  const id = chosen || (samples.some((sample) => sample.id === first) ? first : samples[0]?.id) || 'latest'
  const index = samples.findIndex((sample) => sample.id === id)
  const path = `${useIssuePath()(issue.id)}/events/${encodeURIComponent(id)}`
  const event = useApi<IssueEvent>(path, {}, { refreshMs: REFRESH_MS })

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
