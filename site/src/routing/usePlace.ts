/** How far down each history entry was read. The browser's own memory of that gives up before a slow list has arrived. */
import { useLayoutEffect } from 'react'
import { INTEGRITY_ROUTE } from '../../../protocol/misconduct.js'
import { PLACES_KEPT, PLACES_KEY } from '../constants.js'
import { currentEntry, onEntryChange } from './entries.js'
import type { Visit } from './visit.js'

/** By the entry's key. */
const places = new Map<number, number>()

function storedPlaces(): Map<number, number> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(PLACES_KEY) ?? '[]'))
  } catch {
    return new Map()
  }
}

/** For after a reload or another site. No address is stored. */
function storePlace(key: number, top: number): void {
  const others = [...storedPlaces()].filter(([other]) => other !== key)
  try {
    sessionStorage.setItem(PLACES_KEY, JSON.stringify([...others, [key, top]].slice(-PLACES_KEPT)))
  } catch {
    // Storage is blocked or full. The place is still known for as long as this document lives.
  }
}

/** Keeps the window at `top` while the page grows, until the visitor takes over. Gives a way to ask for their place. */
function keepAt(top: number, signal: AbortSignal): () => number {
  const page = document.documentElement
  let reached: { top: number; height: number } | undefined
  function move() {
    scrollTo(0, top)
    reached = { top: scrollY, height: page.scrollHeight }
  }
  const growth = new ResizeObserver(move)
  function letGo() {
    growth.disconnect()
    reached = undefined
  }
  function place() {
    // A change of height moves the window too, and that is not the visitor's doing.
    if (reached?.height === page.scrollHeight && reached.top !== scrollY) letGo()
    return reached ? top : scrollY
  }

  move()
  if (top) growth.observe(document.body)
  else letGo()
  signal.addEventListener('abort', letGo)
  addEventListener('scroll', place, { signal })
  // A sideways swipe, a mouse's side button and a key with Alt or Command are ways to go Back.
  addEventListener('wheel', (event) => Math.abs(event.deltaY) > Math.abs(event.deltaX) && letGo(), { signal })
  addEventListener('pointerdown', (event) => event.button === 0 && letGo(), { signal })
  addEventListener('keydown', (event) => event.altKey || event.metaKey || letGo(), { signal })
  return place
}

/** Opens a new page at its top, and one that is returned to where it was left. */
export function usePlace(visit: Visit): void {
  useLayoutEffect(() => {
    const { key } = currentEntry()
    const ended = new AbortController()
    const { signal } = ended
    const place = keepAt(places.get(key) ?? storedPlaces().get(key) ?? 0, signal)
    function save() {
      places.set(key, place())
      if (!visit.path.startsWith(INTEGRITY_ROUTE)) storePlace(key, place())
    }
    // Not in the clean-up: by then the page is gone, and the window has moved up.
    signal.addEventListener('abort', onEntryChange(save))
    addEventListener('pagehide', save, { signal })
    // A phone may discard a hidden tab without a `pagehide`.
    document.addEventListener('visibilitychange', save, { signal })
    return () => ended.abort()
  }, [visit])
}
