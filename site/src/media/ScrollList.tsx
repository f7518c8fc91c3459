import { t } from 'i18next'
import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react'
import { prefersReducedMotion } from '../routing/scroll.js'
import { Icon } from '../ui/Icon.js'
import { createDragJudge, endsOf, glide, stepFrom, type Direction } from './dragScroll.js'

/** A row moved by its arrows or by dragging with a mouse. Touch and the arrow keys scroll it natively. */
export function ScrollList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const track = useRef<HTMLDivElement>(null)
  const drag = useRef<{ x: number; scrollLeft: number }>(undefined)
  const stopGlide = useRef<() => void>(undefined)
  const [judge] = useState(createDragJudge)
  const [ends, setEnds] = useState({ left: true, right: false })

  useEffect(() => {
    const measure = () => track.current && setEnds(endsOf(track.current))
    measure()
    addEventListener('resize', measure)
    return () => {
      removeEventListener('resize', measure)
      stopGlide.current?.()
    }
  }, [])

  function move(direction: Direction | undefined, from = track.current?.scrollLeft ?? 0) {
    if (!track.current) return
    const target = direction ? stepFrom(from, direction, track.current) : from
    stopGlide.current?.()
    stopGlide.current = glide(track.current, target, prefersReducedMotion() ? 1 : undefined)
  }

  function onPointerDown(event: PointerEvent) {
    stopGlide.current?.()
    if (event.pointerType !== 'mouse' || event.button !== 0) return
    drag.current = { x: event.clientX, scrollLeft: event.currentTarget.scrollLeft }
    event.currentTarget.setPointerCapture(event.pointerId)
  }

  function onPointerMove(event: PointerEvent) {
    if (drag.current) event.currentTarget.scrollLeft = drag.current.scrollLeft + drag.current.x - event.clientX
  }

  function onPointerUp(event: PointerEvent) {
    if (drag.current) move(judge(event.clientX - drag.current.x), drag.current.scrollLeft)
    drag.current = undefined
  }

  return (
    <div className="scroll-list">
      <div
        ref={track}
        className="scroll-track"
        role="group"
        aria-label={label}
        tabIndex={0}
        onScroll={(event) => setEnds(endsOf(event.currentTarget))}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={() => (drag.current = undefined)}
      >
        {children}
      </div>
      <div className="scroll-arrows">
        {(['left', 'right'] as const).map((direction) => (
          <button
            key={direction}
            type="button"
            className="icon-button"
            aria-label={t(`scroll.${direction}`)}
            aria-disabled={ends[direction]}
            onClick={() => move(direction)}
          >
            <Icon name={direction} />
          </button>
        ))}
      </div>
    </div>
  )
}
