import {
  DRAG_THRESHOLD_PX,
  DRAG_THROTTLE_MS,
  SCROLL_END_TOLERANCE_PX,
  SCROLL_FRAMES,
  SCROLL_STEP_PX,
} from '../constants.js'

/** The way that the view moves along the list: dragging the pointer leftwards moves it `right`. */
export type Direction = 'left' | 'right'

type Track = Pick<Element, 'scrollLeft' | 'scrollWidth' | 'clientWidth'>

/** Gives a judge of finished drags, which answers with a direction at most once per throttle period. */
export function createDragJudge(): (distance: number) => Direction | undefined {
  let last = -Infinity
  return (distance) => {
    if (Math.abs(distance) < DRAG_THRESHOLD_PX || performance.now() - last < DRAG_THROTTLE_MS) return undefined
    last = performance.now()
    return distance < 0 ? 'right' : 'left'
  }
}

export function endsOf({ scrollLeft, scrollWidth, clientWidth }: Track): Record<Direction, boolean> {
  return {
    left: scrollLeft <= SCROLL_END_TOLERANCE_PX,
    right: scrollWidth - clientWidth - scrollLeft <= SCROLL_END_TOLERANCE_PX,
  }
}

/** A step is never wider than the list, or it would pass over items unseen. */
export function stepFrom(start: number, direction: Direction, { scrollWidth, clientWidth }: Track): number {
  const step = Math.min(SCROLL_STEP_PX, clientWidth) * (direction === 'left' ? -1 : 1)
  return Math.max(0, Math.min(start + step, scrollWidth - clientWidth))
}

/** Moves the track a little each frame, slowing towards the end. Gives a way to stop. */
export function glide(track: Track, target: number, frames = SCROLL_FRAMES): () => void {
  const start = track.scrollLeft
  let done = 0
  let frame = requestAnimationFrame(function move() {
    done += 1
    track.scrollLeft = target - (target - start) * (1 - done / frames) ** 2
    if (done < frames) frame = requestAnimationFrame(move)
  })
  return () => cancelAnimationFrame(frame)
}
