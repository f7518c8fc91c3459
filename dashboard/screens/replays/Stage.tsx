import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react'
import { useText } from './messages.js'
import type { Gap } from './stretches.js'
import type { Playback } from './usePlayback.js'

interface StageProps {
  /** Where the player puts its frame. */
  root: RefObject<HTMLDivElement | null>
  size: Playback['size']
  gap?: Gap
  onClick(): void
}

/** The recorded viewport, scaled to fit. */
export function Stage({ root, size, gap, onClick }: StageProps): ReactNode {
  const text = useText()
  const stage = useRef<HTMLDivElement>(null)
  const [room, setRoom] = useState({ width: 0, height: 0 })

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry!.contentRect))
    observer.observe(stage.current!)
    return () => observer.disconnect()
  }, [])

  const scale = size ? Math.min(room.width / size.width, room.height / size.height, 1) : 0
  return (
    <div
      className="replay-stage"
      ref={stage}
      style={{ aspectRatio: size && `${size.width} / ${size.height}` }}
      onClick={onClick}
    >
      <div
        className="replay-screen"
        ref={root}
        data-title={text.recordedPage}
        style={{ transform: `translate(-50%, -50%) scale(${scale})` }}
      />
      {gap && (
        <div className="replay-gap" role="status">
          <strong>{text.gapTitle}</strong>
          {text.gaps[gap.reason]}
        </div>
      )}
    </div>
  )
}
