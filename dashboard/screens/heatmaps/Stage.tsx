import { useEffect, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react'
import type { Backdrop, Heatmap } from '../../../protocol/heatmaps.js'
import {
  elementAt,
  heatLayer,
  isShown,
  mainScroller,
  reveal,
  unshadowed,
  type Anchored,
  type HeatLayer,
} from '../../../tracker/entries/heatmap.js'
import { EmptyState } from '../../kit/index.js'
import { useText } from './messages.js'
import { useFrame } from './useFrame.js'

const MAX_HEIGHT = 680
/** Pictures and fonts arrive after the frame is built, and move its elements. */
const FOLLOW_MS = 400

/** A map's elements, as found in a snapshot. */
export interface Scene {
  page: Document
  rows: Anchored[]
}

interface StageProps {
  backdrop: Backdrop
  map?: Heatmap
  selected?: Element
  onScene: (scene?: Scene) => void
  onPick: (element: Element) => void
}

function useWidth(box: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const element = box.current!
    const observer = new ResizeObserver(() => setWidth(element.clientWidth))
    observer.observe(element)
    return () => observer.disconnect()
  }, [box])
  return width
}

/**
 * The snapshot at the size that its visitor saw, scaled to fit, under a canvas. The frame takes no input: this box
 * scrolls in its stead, and passes the offset to whichever element scrolls in the page.
 */
export function Stage({ backdrop, map, selected, onScene, onPick }: StageProps): ReactNode {
  const text = useText()
  const box = useRef<HTMLDivElement>(null)
  const holder = useRef<HTMLDivElement>(null)
  const canvas = useRef<HTMLCanvasElement>(null)
  const view = useFrame(holder, backdrop, backdrop.page)
  const [layer, setLayer] = useState<HeatLayer>()
  const [hovered, setHovered] = useState<Element>()
  const [travel, setTravel] = useState(0)
  const [layout, setLayout] = useState('')
  const { width, height } = backdrop
  const scale = Math.min(1, useWidth(box) / width, MAX_HEIGHT / height)

  useEffect(() => {
    if (!view) return
    const made = heatLayer(canvas.current!, view)
    setLayer(made)
    let last = ''
    const follow = () => {
      const rows = made.show(map)
      const { scrollHeight, clientHeight } = mainScroller(view)
      const shown = `${rows.map(({ element }) => isShown(element))}.`
      if (shown !== last) onScene({ page: view.document, rows })
      last = shown
      setTravel(scrollHeight - clientHeight)
      setLayout(`${rows.map(({ element }) => unshadowed(element)?.getBoundingClientRect().top)} ${scrollHeight}`)
    }
    follow()
    const timer = setInterval(follow, FOLLOW_MS)
    return () => {
      clearInterval(timer)
      onScene()
    }
  }, [view, map, onScene])

  const paint = () => layer?.paint({ scale, outlined: [hovered, selected], reachLabel: text.reach })
  useEffect(paint, [layer, scale, hovered, selected, text, layout])

  useEffect(() => {
    if (!view || !isShown(selected)) return
    reveal(selected)
    box.current!.scrollTop = mainScroller(view).scrollTop * scale
  }, [view, selected, scale])

  function scroll() {
    if (view && scale) mainScroller(view).scrollTop = box.current!.scrollTop / scale
    paint()
  }

  const under = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent) =>
    view ? elementAt(view.document, offsetX / scale, offsetY / scale) : undefined

  function pick(event: MouseEvent) {
    const element = under(event)
    if (element) onPick(element)
  }

  const size = { width: width * scale, height: height * scale }
  return (
    <>
      {view === null && <EmptyState title={text.brokenBackdrop} />}
      <div
        ref={box}
        className="heat-stage"
        role="group"
        aria-label={text.stage}
        tabIndex={0}
        hidden={view === null}
        style={{ height: size.height }}
        onScroll={scroll}
      >
        <div style={{ height: (height + travel) * scale }}>
          <div className="heat-screen" style={size}>
            <div ref={holder} className="heat-frame" style={{ scale }} aria-hidden data-wp-block />
            <canvas
              ref={canvas}
              style={size}
              onClick={pick}
              onMouseMove={(event) => setHovered(under(event))}
              onMouseLeave={() => setHovered(undefined)}
            />
          </div>
        </div>
      </div>
    </>
  )
}
