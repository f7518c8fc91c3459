import { Button, Segmented } from 'antd'
import { useEffect, useRef, type ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { isFailure } from '../../../protocol/failure.js'
import { MINUTE_MS, SECOND_MS } from '../../../protocol/limits.js'
import { TIMELINE_VIEWS, type PersonKey, type Timeline } from '../../../protocol/people.js'
import type { StoredRecord } from '../../../protocol/records.js'
import {
  CopyButton,
  EmptyState,
  Loaded,
  offsetLabel,
  Page,
  useApi,
  useFormat,
  useMay,
  useScope,
  useUrlParam,
  useValueNames,
} from '../../kit/index.js'
import { DebugButton } from './DebugButton.js'
import { DebugPanel } from './DebugPanel.js'
import { EraseButton } from '../../kit/people/EraseButton.js'
import { useText } from './messages.js'
import './people.css'
import { usePersonName } from '../../kit/people/personName.js'
import { Visits } from './Visits.js'

const REFRESH_MS = 10 * SECOND_MS
/** A record this far from the moment asked for is not what the person meant. */
const NEAR_MS = 10 * MINUTE_MS

/** The record at the moment itself, else the first failure in that minute, else the nearest. */
function recordAt(records: StoredRecord[], at: number): StoredRecord | undefined {
  const distance = ({ happenTime }: StoredRecord) => Math.abs(happenTime - at)
  const inMinute = records.filter(({ happenTime }) => happenTime >= at && happenTime < at + MINUTE_MS)
  if (inMinute[0]?.happenTime === at) return inMinute[0]
  return inMinute.find(isFailure) ?? inMinute[0] ?? [...records].sort((a, b) => distance(a) - distance(b))[0]
}

export default function TimelinePage(): ReactNode {
  const text = useText()
  const format = useFormat()
  const { device } = useValueNames()
  const scope = useScope()
  const navigate = useNavigate()
  const nameOf = usePersonName()
  const isAdmin = useMay('admin')
  const list = useRef<HTMLDivElement>(null)
  const [user] = useUrlParam('user')
  const [visitor] = useUrlParam('visitor')
  const [show, setShow] = useUrlParam('show', 'steps')
  const [atText, setAt] = useUrlParam('at')
  const at = Math.round(Number(atText)) || undefined
  const path = `/projects/${scope.projectId}/timeline`
  const timeline = useApi<Timeline>(path, { user, visitor, at, show }, { refreshMs: REFRESH_MS })

  const { person, records = [] } = timeline.data ?? {}
  const key: PersonKey = person?.key ?? (user ? { user } : { visitor })
  const marked = at ? recordAt(records, at) : undefined
  const zone = offsetLabel(at ?? Date.now(), scope.tz)
  const isLoaded = !!timeline.data && !timeline.isPlaceholderData

  useEffect(() => {
    const box = list.current
    const row = box?.querySelector<HTMLElement>('[aria-current]')
    box?.scrollTo({ top: row ? row.offsetTop - box.clientHeight / 2 : box.scrollHeight })
  }, [isLoaded, at, show])

  return (
    <Page
      title={nameOf({ userId: key.user, customerKey: key.visitor, nickname: person?.nickname })}
      back={{ path: 'people', label: text.title }}
      description={
        person &&
        [
          device(person.browserName, person.os),
          text.visitCount(person.sessions),
          text.lastSeen(format.ago(person.lastSeen)),
        ]
          .filter(Boolean)
          .join(' · ')
      }
      actions={
        timeline.data && (
          <>
            {isAdmin && <DebugButton person={key} />}
            <CopyButton text={location.href} label={text.copyLink} />
            {person && <EraseButton target={key} onDone={() => void navigate(scope.link('people'))} />}
          </>
        )
      }
    >
      {isAdmin && timeline.data && <DebugPanel person={key} />}
      <section className="panel people-timeline" aria-label={text.timeline}>
        <header className="row people-bar">
          <Segmented
            aria-label={text.show}
            value={show}
            options={TIMELINE_VIEWS.map((value) => ({ value, label: text.views[value] }))}
            onChange={setShow}
          />
          <span className="muted people-moment">
            {at ? text.around(format.dateTime(at)) : text.latest} · {scope.tz} ({zone})
            {marked && Math.abs(marked.happenTime - at!) > NEAR_MS && <strong> {text.nothingThen}</strong>}
          </span>
          {at && <Button onClick={() => setAt(undefined)}>{text.goToLatest}</Button>}
        </header>
        <div className="people-scroll" ref={list}>
          <Loaded
            report={timeline}
            height={360}
            isEmpty={() => !records.length}
            empty={<EmptyState title={person ? text.nothingOfKind : text.nothingStored} />}
          >
            {({ hasEarlier, hasLater }) => (
              <>
                {hasEarlier && (
                  <Button block type="link" onClick={() => setAt(String(records[0]!.happenTime))}>
                    {text.earlier}
                  </Button>
                )}
                <Visits records={records} marked={marked} />
                {hasLater && (
                  <Button block type="link" onClick={() => setAt(String(records.at(-1)!.happenTime))}>
                    {text.later}
                  </Button>
                )}
              </>
            )}
          </Loaded>
        </div>
      </section>
    </Page>
  )
}
