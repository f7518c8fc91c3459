import { unshadowed } from '../core/unshadowed.js'
import { COVER_TEXT_MAX, WHITE_SCREEN_CHECKED_MAX } from '../protocol/agent.js'

const NOT_DRAWN = 'script,style,link,meta,template,noscript,svg *'
export const FRAME = `header,nav,footer,[role=banner],[role=navigation],[role=contentinfo],[class*=header i],[id*=header i],
  [class*=nav i],[class*=footer i]`

/** The elements under `parent`, those in open shadow roots included. It stops counting soon after `limit`. */
export function pageElements(parent: Element | null, limit: number, found: Element[] = []): Element[] {
  for (const root of [unshadowed(parent)?.shadowRoot, unshadowed(parent)]) {
    for (const child of root?.children || []) {
      if (found.length > limit) break
      if (unshadowed(child).matches(NOT_DRAWN)) continue
      found.push(child)
      pageElements(child, limit, found)
    }
  }
  return found
}

/** Whether a visitor can read it, and it is more than a header or a word that says the page is loading. */
function isReadable(element: Element): boolean {
  if (element.localName !== 'p' || element.textContent.trim().length <= COVER_TEXT_MAX) return false
  const { left, top } = element.getBoundingClientRect()
  const isOnTop = unshadowed(document).elementFromPoint(left + 1, top + 1) === element
  return isOnTop && !element.closest(FRAME) && element.checkVisibility?.({ checkOpacity: true })
}

/** A quick look that clears most pages: they are large, or show a paragraph. */
export function isPlainlyDrawn(): boolean {
  const elements = pageElements(unshadowed(document).body, WHITE_SCREEN_CHECKED_MAX)
  return elements.length > WHITE_SCREEN_CHECKED_MAX || elements.some(isReadable)
}
