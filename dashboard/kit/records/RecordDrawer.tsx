import { UnorderedListOutlined } from '@ant-design/icons'
import { Button, Drawer } from 'antd'
import type { ComponentType, ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { Step } from '../../../protocol/incidents.js'
import { wholePlaceName } from '../../../protocol/places.js'
import { DIMENSIONS } from '../../../protocol/reports/dimensions.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { readableAddress } from '../../../protocol/text.js'
import { Badge } from '../Badge.js'
import { CodeBlock } from '../Code.js'
import { Facts } from '../Facts.js'
import { useFormat } from '../format.js'
import { useLanguage } from '../messages.js'
import { PlaceCredit } from '../PlaceCredit.js'
import { useScope } from '../scope.js'
import { defineSlot } from '../Slot.js'
import { useValueNames } from '../useValueNames.js'
import { useWords } from '../words.js'
import { offsetLabel } from '../../../protocol/timeZones.js'
import { BackendErrors } from './BackendErrors.js'
import { useDescribeRecord } from './describe.js'
import { detailsOf, type RecordDetails } from './details.js'
import { useRecordText } from './messages.js'
import { tagList } from './tagList.js'

/** The props of the default export of `screens/NAME/RecordActions.tsx`. */
export interface RecordActionsProps {
  record: StoredRecord
}

export const RecordActions = defineSlot(
  import.meta.glob<{ default: ComponentType<RecordActionsProps> }>('../../screens/*/RecordActions.tsx'),
)

/** Browsers tell raster formats apart by their bytes, so the type that the page claimed is not needed. */
export function Screenshot({ base64, alt }: { base64: string; alt: string }): ReactNode {
  return <img className="screenshot" alt={alt} src={`data:image/jpeg;base64,${base64.replace(/^data:[^,]*,/, '')}`} />
}

function Blocks({ blocks = [] }: RecordDetails) {
  return blocks.map(
    ([label, code]) =>
      code && (
        <section key={label}>
          <h3>{label}</h3>
          <CodeBlock code={code} />
        </section>
      ),
  )
}

function Thrown({ error }: { error: StoredRecord }) {
  const text = useRecordText()
  const { facts = [], blocks } = detailsOf(error, text, useFormat())
  return (
    <>
      <section>
        <h3>{text.thrown}</h3>
        <Facts facts={facts} />
      </section>
      <Blocks blocks={blocks} />
    </>
  )
}

function RecordDetail({ record, onLeave }: { record: Step; onLeave: () => void }) {
  const text = useRecordText()
  const words = useWords()
  const format = useFormat()
  const language = useLanguage()
  const scope = useScope()
  const navigate = useNavigate()
  const { device, filter } = useValueNames()
  const { summary } = useDescribeRecord()(record)
  const { facts = [], blocks } = detailsOf(record, text, format)

  function showSession() {
    onLeave()
    void navigate(scope.link('records', { session: record.sessionId, page: undefined }))
  }

  return (
    <div className="record-detail">
      <p className="record-headline">{summary}</p>
      <div className="row">
        <RecordActions record={record} />
        <Button icon={<UnorderedListOutlined aria-hidden />} onClick={showSession}>
          {text.sameSession}
        </Button>
      </div>
      <Facts
        facts={[
          [words.time, `${format.dateTime(record.happenTime)} ${offsetLabel(record.happenTime, scope.tz)}`],
          [text.fields.occurrences, record.count > 1 && format.number(record.count)],
          ...facts,
          [text.fields.tags, tagList(record.tags)],
        ]}
      />
      {record.type === 'SCREEN_SHOT' && record.screenInfo && <Screenshot base64={record.screenInfo} alt={summary} />}
      <BackendErrors record={record} onLeave={onLeave} />
      <Blocks blocks={blocks} />
      {record.thrown && <Thrown error={record.thrown} />}
      <section>
        <h3>{text.pageSection}</h3>
        <Facts
          facts={[
            [text.fields.address, readableAddress(record.completeUrl)],
            [text.fields.pageName, record.pageName],
            [words.filters.version, record.projectVersion],
            [words.filters.env, record.env],
          ]}
        />
      </section>
      <section>
        <h3>
          {text.visitorSection} {record.isBot && <Badge tone="warn">{text.bot}</Badge>}
        </h3>
        <Facts
          facts={[
            [text.fields.user, [record.userId, record.nickname].filter(Boolean).join(' · ')],
            [DIMENSIONS.userType.label[language], record.userType],
            [words.filters.browser, device(`${record.browserName} ${record.browserVersion}`)],
            [words.filters.system, device(record.os)],
            [words.filters.platform, device(filter('platform', record.platform), record.deviceName)],
            [text.fields.place, wholePlaceName(record, language)],
            [text.fields.visitorKey, record.customerKey && <code>{record.customerKey}</code>],
            [text.fields.session, <code>{record.sessionId}</code>],
          ]}
        />
        {record.country && <PlaceCredit />}
      </section>
      <details>
        <summary>{text.raw}</summary>
        <CodeBlock code={JSON.stringify(record, null, 2)} />
      </details>
    </div>
  )
}

/** Everything about one record. Open while `record` is set. */
export function RecordDrawer({ record, onClose }: { record?: Step; onClose: () => void }): ReactNode {
  const text = useRecordText()
  return (
    <Drawer open={Boolean(record)} onClose={onClose} size="min(620px, 100vw)" title={record && text.types[record.type]}>
      {record && <RecordDetail record={record} onLeave={onClose} />}
    </Drawer>
  )
}
