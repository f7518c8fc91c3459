import { attempt } from './guard.js'
import { hostOf, textOf } from './mask.js'
import { unshadowed } from './unshadowed.js'

/** XPath cannot enter a shadow root, so a path into one is the host's path, this, and a path from the root. */
export const SHADOW_STEP = ' >> '

const ANCHORS = ['data-testid', 'id', 'name']
/** Generated names hold runs of digits or marks (`el-4821`, `:r1:`, `_r_a_`), and quotes would need escaping. */
const UNSTABLE_NAME = /\d\d|^_r_|[^\w-]/
/** Short and of words only: counts, prices and masked text change from one visit to the next. */
const STABLE_TEXT = /^[\p{L} ]{1,30}$/u

/**
 * A readable XPath 1.0 that outlasts a release: it starts at the nearest unique test id, id or name, names links
 * and buttons by their text, and never uses a class. It is for HTML elements, not for the parts of a drawing.
 */
export function xPathOf(element: Element): string {
  const own = unshadowed(element)
  const { localName, parentElement, parentNode } = own
  const host = hostOf(element)
  const start = () => (host ? xPathOf(host) + SHADOW_STEP : '')
  for (const name of ANCHORS) {
    const value = own.getAttribute(name)
    const test = `${name}="${value}"`
    if (
      value &&
      !UNSTABLE_NAME.test(value) &&
      !unshadowed(own.getRootNode() as ParentNode).querySelectorAll(`[${test}]`)[1]
    ) {
      return `${start()}//${localName}[@${test}]`
    }
  }
  const peers = [...unshadowed(parentNode!).children].filter((peer) => unshadowed(peer).localName === localName)
  // XPath does not see the text that comes through a slot.
  const text = own.matches('a,button') && !own.querySelector('slot') ? textOf(element) : ''
  // XPath does not count wide and non-breaking spaces as spaces.
  const isNamed =
    STABLE_TEXT.test(text) &&
    !/[^\S \t\n]/.test(element.textContent) &&
    !peers.filter((peer) => textOf(peer) === text)[1]
  const step = isNamed ? `normalize-space()="${text}"` : peers.indexOf(element) + 1
  return `${parentElement ? xPathOf(parentElement) : start()}/${localName}[${step}]`
}

/** The element that a path names in a document, or nothing if there is none or the path is malformed. */
export function resolveXPath(path: string, within: Document = document): Element | undefined {
  return attempt(() => {
    let found: Element | undefined
    for (const part of path.split(SHADOW_STEP)) {
      // A shadow root cannot be the context node, but from its child a path starts at that root.
      const context = found ? found.shadowRoot!.firstElementChild! : within
      found = unshadowed(within).evaluate(part, context, null, 9 /* FIRST_ORDERED_NODE_TYPE */)
        .singleNodeValue as Element
      if (!found) return
    }
    return found
  })
}
