import { CaretRightOutlined, FullscreenOutlined, PauseOutlined, WarningOutlined } from '@ant-design/icons'
import { Button, Segmented, Switch } from 'antd'
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react'
import { isFailure } from '../../../protocol/failure.js'
import { SECOND_MS } from '../../../protocol/limits.js'
import type { StoredRecord } from '../../../protocol/records.js'
import { META, type ReplayEvent } from '../../../protocol/replay.js'
import { CopyButton, useFormat, useScope } from '../../kit/index.js'
import { Activity } from './Activity.js'
import { KINDS } from './kinds.js'
import { useText } from './messages.js'
import { Stage } from './Stage.js'
import { gapsOf, idleOf, LEAD_MS, stretchAt } from './stretches.js'
import { Track } from './Track.js'
import { usePlayback } from './usePlayback.js'

const SPEEDS = [0.5, 1, 2, 4, 8].map((value) => ({ value, label: `${value}×` }))

interface PlayerProps {
  events: ReplayEvent[]
  records: StoredRecord[]
  /** The moment that the viewer came to see. */
  at?: number
}

function stopwatch(ms: number): string {
  const seconds = Math.floor(ms / SECOND_MS)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** The page's address over time. */
function addressesOf(events: ReplayEvent[], records: StoredRecord[]): { time: number; url: string }[] {
  const loads = events.filter(({ type }) => type === META)
  return [
    ...loads.map(({ timestamp, data }) => ({ time: timestamp, url: (data as { href: string }).href })),
    ...records.filter(KINDS.routes).map(({ happenTime, completeUrl }) => ({ time: happenTime, url: completeUrl })),
  ].sort((a, b) => a.time - b.time)
}

export function Player({ events, records, at }: PlayerProps): ReactNode {
  const text = useText()
  const format = useFormat()
  const scope = useScope()
  const frame = useRef<HTMLDivElement>(null)
  const root = useRef<HTMLDivElement>(null)
  const [speed, setSpeed] = useState(1)
  const [skipsIdle, setSkipsIdle] = useState(true)
  const [start, end] = [events[0]!.timestamp, events.at(-1)!.timestamp]

  const gaps = useMemo(() => gapsOf(events), [events])
  const addresses = useMemo(() => addressesOf(events, records), [events, records])
  const idle = useMemo(() => {
    const notable = records.filter((record) => isFailure(record) || KINDS.routes(record))
    return idleOf(events, [at ?? start, ...notable.map(({ happenTime }) => happenTime)])
  }, [events, records, at, start])

  const { time, isPlaying, size, missing, seek, toggle } = usePlayback(root, {
    events,
    speed,
    startAt: Math.max(Math.min(at ?? start, end) - LEAD_MS, start),
    skipped: skipsIdle ? idle : [],
    labels: text.placeholders,
  })

  // The side panel is long, and must not be drawn again at every tick.
  const latestSeek = useRef(seek)
  useEffect(() => void (latestSeek.current = seek))
  const goTo = useCallback(({ happenTime }: StoredRecord) => latestSeek.current(happenTime, false), [])
  const reached = time >= end ? Infinity : (records.findLast(({ happenTime }) => happenTime <= time)?.happenTime ?? 0)

  const address = addresses.findLast((each) => each.time <= time)?.url
  const link = location.origin + location.pathname + scope.link('', { at: Math.round(time) }).slice(1)
  const toggleFullScreen = () =>
    void (document.fullscreenElement ? document.exitFullscreen() : frame.current!.requestFullscreen())

  return (
    <div className="replay-player" ref={frame}>
      <div className="replay-main">
        <div className="replay-address">
          <span className="truncate mono" title={address}>
            {address}
          </span>
          <time className="mono muted">{format.time(time)}</time>
        </div>
        <Stage root={root} size={size} gap={stretchAt(gaps, time)} onClick={toggle} />
        <Track start={start} end={end} time={time} seek={seek} records={records} gaps={gaps} idle={idle} />
        <div className="replay-controls">
          <Button
            type="primary"
            shape="circle"
            aria-label={isPlaying ? text.pause : text.play}
            icon={isPlaying ? <PauseOutlined aria-hidden /> : <CaretRightOutlined aria-hidden />}
            onClick={toggle}
          />
          <span className="mono replay-elapsed">
            {stopwatch(time - start)} / {stopwatch(end - start)}
          </span>
          <Segmented size="small" aria-label={text.speed} options={SPEEDS} value={speed} onChange={setSpeed} />
          <label className="row">
            <Switch size="small" checked={skipsIdle} onChange={setSkipsIdle} /> {text.skipIdle}
          </label>
          <CopyButton text={link} label={text.copyLink} />
          {document.fullscreenEnabled && (
            <Button
              aria-label={text.fullScreen}
              title={text.fullScreen}
              icon={<FullscreenOutlined aria-hidden />}
              onClick={toggleFullScreen}
            />
          )}
        </div>
        {missing.length > 0 && (
          <details className="replay-missing">
            <summary>
              <WarningOutlined aria-hidden /> {text.missingAssets(missing.length)}
            </summary>
            <ul className="mono">
              {missing.map((asset) => (
                <li key={asset}>{asset}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
      <Activity records={records} reached={reached} onSelect={goTo} />
    </div>
  )
}
