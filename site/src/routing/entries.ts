/** Follows the tab's history. Each entry is marked, since a browser tells neither which one it is on nor how far it moved. */

export interface Video {
  src: string
  title: string
}

/** What covers a page. It has a history entry of its own, so that Back closes it and stays on the page. */
export interface Overlay {
  menu?: true
  video?: Video
}

/** All that the site keeps in `history.state`. */
interface Entry {
  /** Counts up through the entries of one document. */
  index: number
  /** Random. An overlay's entry has the key of the page beneath it. */
  key: number
  overlay?: Overlay
}

/** Is told of an attempt to leave the page, which goes ahead only if it releases its hold and calls `leave`. */
export type Holder = (leave: () => void) => void

const listeners = new Set<() => void>()
/** The entry on show. While a held page undoes a move, the browser is briefly on another. */
let shown: Entry = { index: 0, key: 0 }
let shownHash = ''
let holder: Holder | undefined
/** What to do when the move that we asked the browser for has ended. A second move before then could cancel it. */
let onArrival: (() => void) | undefined

export const currentEntry = (): Entry => shown

export function onEntryChange(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

function show(entry: Entry): void {
  shown = entry
  shownHash = location.hash
  for (const listener of listeners) listener()
}

/** The browser's present entry, which is given `mark` if it is new. */
function markedEntry(mark: Entry): Entry {
  if (!history.state?.key) history.replaceState(mark, '')
  return history.state as Entry
}

function followBrowser(): void {
  // Going to the address that is already on show replaces its entry, and may wipe the mark.
  const entry = markedEntry(location.hash === shownHash ? shown : { index: shown.index + 1, key: Math.random() })
  if (holder && entry.key !== shown.key) {
    // Back, Forward and an edited address cannot be refused in every browser, but they can be undone.
    onArrival = () => holder?.(() => history.go(entry.index - shown.index))
    return history.go(shown.index - entry.index)
  }
  const next = onArrival
  onArrival = undefined
  show(entry)
  next?.()
}

/** The browser follows links by itself, unless the page is held or covered. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]')
  const opensElsewhere = link?.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey
  if (!(holder || shown.overlay) || !link?.protocol.startsWith('http') || opensElsewhere) return
  event.preventDefault()
  goTo(link.href)
}

export function followHistory(): void {
  history.scrollRestoration = 'manual'
  show(markedEntry({ index: 0, key: Math.random() }))
  // It also fires for a link to another hash, and unlike `hashchange` for two entries with the same address.
  addEventListener('popstate', followBrowser)
  addEventListener('click', followLink)
}

/** Does what a link to the full address `href` does. */
export function goTo(href: string): void {
  if (onArrival) onArrival = () => goTo(href)
  else if (href === location.href) closeOverlay()
  else if (holder) holder(() => goTo(href))
  else if (shown.overlay) replacePage(href)
  else location.assign(href)
}

/** Shows another page in place of this entry. A bare `location.replace` would be counted as a further entry. */
export function replacePage(href: string): void {
  const { pathname, search } = new URL(href, location.href)
  if (pathname + search !== location.pathname + location.search) return location.replace(href)
  history.replaceState({ index: shown.index, key: Math.random() }, '', href)
  followBrowser()
}

/** Changes the address of the page on show, which stays as it is. */
export function rewriteHash(hash: string): void {
  history.replaceState(shown, '', hash)
  shownHash = location.hash
}

export function openOverlay(overlay: Overlay): void {
  if (onArrival) onArrival = () => openOverlay(overlay)
  if (shown.overlay) return
  history.pushState({ ...shown, index: shown.index + 1, overlay }, '')
  followBrowser()
}

export function closeOverlay(): void {
  if (!shown.overlay || onArrival) return
  onArrival = () => {}
  history.back()
}

/** Keeps the page on show, whatever link or button of the browser is used within the site. Gives the release. */
export function holdPage(onAttempt: Holder): () => void {
  holder = onAttempt
  return () => (holder = undefined)
}
