import { XPATH_TEXT_MAX } from '../protocol/clients.js'
import { hostOf, textOf } from './mask.js'

/** XPath cannot enter a shadow root, so a path into one is the host's path, this, and a path from the root. */
export const SHADOW_STEP = ' >> '

const ANCHORS = ['data-wp-id', 'data-testid', 'id', 'name']
/** Generated names hold digits or colons (`el-4821`, `:r1:`, `_r_a_`), and quotes would need escaping. */
const UNSTABLE_NAME = /\d\d|^_r_|[^\w\u4e00-\u9fff .-]/
/** Counts, prices and masked text change from one visit to the next. */
const UNSTABLE_TEXT = /[\d"*@:=\xa0]|>>/

/**
 * A readable XPath 1.0 that outlasts a release: it starts at the nearest unique id, test id or name, names links
 * and buttons by their text, and never uses a class.
 */
export function xPathOf(element: Element): string {
  const host = hostOf(element)
  const root = element.getRootNode() as ParentNode
  let path = ''
  for (let node: Element | null = element; node; node = node.parentElement) {
    const here: Element = node
    // A bare name matches HTML elements only.
    const tag = here instanceof SVGElement ? '*' : here.localName
    const anchor = ANCHORS.find((name) => {
      const value = here.getAttribute(name)
      const isStable = value && !(name === 'id' || name === 'name' ? UNSTABLE_NAME : /["\\\n>]/).test(value)
      return isStable && root.querySelectorAll(`[${name}="${value}"]`).length === 1
    })
    if (anchor) {
      path = `//${tag}[@${anchor}="${here.getAttribute(anchor)}"]${path}`
      break
    }
    const peers = [...(here.parentNode?.children ?? [])].filter((peer) => tag === '*' || peer.localName === tag)
    const text = /^(a|button)$/.test(tag) && textOf(here)
    const isNamed =
      text &&
      text.length <= XPATH_TEXT_MAX &&
      !UNSTABLE_TEXT.test(text) &&
      !/[^\S \t\r\n]/.test(here.textContent) &&
      peers.every((peer) => peer === here || textOf(peer) !== text)
    const position = /^(html|body)$/.test(tag) ? '' : `[${peers.indexOf(here) + 1}]`
    path = `/${tag}${isNamed ? `[normalize-space()="${text}"]` : position}${path}`
  }
  return host ? xPathOf(host) + SHADOW_STEP + path : path
}

/** The element that a path names in a document, or nothing if there is none or the path is malformed. */
export function resolveXPath(path: string, within: Document = document): Element | undefined {
  let found: Element | undefined
  try {
    for (const part of path.split(SHADOW_STEP)) {
      // A shadow root cannot be the context node, but from its child a path starts at that root.
      const context = found ? found.shadowRoot!.firstElementChild! : within
      found = within.evaluate(part, context, null, 9 /* FIRST_ORDERED_NODE_TYPE */).singleNodeValue as Element
      if (!found) return
    }
    return found
  } catch {
    // A malformed path, or a host without an open shadow root.
  }
}
