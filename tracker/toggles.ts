import { unshadowed } from '../core/unshadowed.js'
import { resolveXPath, xPathOf } from '../core/xPath.js'

/**
 * Links and buttons are named by their text, so one that toggles has a path for each state. This gives a function
 * that tells, some time after a click, the other path that the control at this place then has.
 */
export function watchText(element: Element, xPath: string): () => string | undefined {
  const { localName, parentElement } = unshadowed(element)
  if (!parentElement || !unshadowed(element).matches('a,button')) return () => undefined
  const { textContent } = element
  const place =
    [...unshadowed(parentElement).children].filter((peer) => peer.localName === localName).indexOf(element) + 1
  return () => {
    // A page may draw a new element in the old one's place.
    const now = element.isConnected
      ? element
      : resolveXPath(`${xPath.slice(0, xPath.lastIndexOf('/'))}/${localName}[${place}]`)
    const path = now && now.textContent !== textContent ? xPathOf(now) : xPath
    return path === xPath ? undefined : path
  }
}
