import { Button } from 'antd'
import { memo, useEffect, useRef, useState, type ReactNode } from 'react'
import type { StoredRecord } from '../../../protocol/records.js'
import { EmptyState, RecordDrawer, RecordList } from '../../kit/index.js'
import { KIND_NAMES, KINDS, type Kind } from './kinds.js'
import { useText } from './messages.js'

interface ActivityProps {
  records: StoredRecord[]
  /** The time of the latest record that playback has passed. */
  reached: number
  onSelect(record: StoredRecord): void
}

/** The side panel, which follows playback. */
export const Activity = memo(function Activity({ records, reached, onSelect }: ActivityProps): ReactNode {
  const text = useText()
  const list = useRef<HTMLDivElement>(null)
  const [kind, setKind] = useState<Kind>()
  const [picked, setPicked] = useState<StoredRecord>()
  const [opened, setOpened] = useState<StoredRecord>()
  const shown = kind ? records.filter(KINDS[kind]) : records
  const latest = shown.findLast(({ happenTime }) => happenTime <= reached)
  // Several records may share a millisecond.
  const current = picked && shown.includes(picked) && picked.happenTime === latest?.happenTime ? picked : latest

  useEffect(() => {
    const box = list.current
    const row = box?.querySelector<HTMLElement>('[aria-current]')
    // The list holds still under a pointer that is about to choose from it.
    if (box && row && !box.matches(':hover')) box.scrollTo({ top: row.offsetTop - box.clientHeight / 2 })
  }, [current])

  function openDetails() {
    // The drawer lies outside the element that fills the screen.
    if (document.fullscreenElement) void document.exitFullscreen()
    setOpened(current)
  }

  return (
    <aside className="replay-activity" aria-label={text.activity}>
      <div className="replay-filters">
        {[undefined, ...KIND_NAMES].map((each) => (
          <button key={each ?? 'all'} type="button" aria-pressed={each === kind} onClick={() => setKind(each)}>
            {each && <span className={`replay-dot replay-kind-${each}`} />}
            {text.kinds[each ?? 'all']}
            <span className="muted">{each ? records.filter(KINDS[each]).length : records.length}</span>
          </button>
        ))}
      </div>
      <div className="replay-records" ref={list}>
        {shown.length ? (
          <RecordList
            compact
            records={shown}
            markedId={current?.id}
            onSelect={(record) => {
              setPicked(record)
              onSelect(record)
            }}
          />
        ) : (
          <EmptyState title={text.nothingOfKind}>{kind === 'console' && text.consoleHint}</EmptyState>
        )}
      </div>
      <footer>
        <Button block disabled={!current} onClick={openDetails}>
          {text.details}
        </Button>
      </footer>
      <RecordDrawer record={opened} onClose={() => setOpened(undefined)} />
    </aside>
  )
})
