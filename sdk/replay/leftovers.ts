import { record } from '@rrweb/record'
import { unshadowed } from '../../core/unshadowed.js'

/**
 * A private route's content stays on screen after the address has changed, until the next page has drawn.
 * Whatever is there at that moment, and was not in the recording before, stays masked until it changes.
 */
export interface Leftovers {
  note(): void
  has(node: Node): boolean
}

export function createLeftovers(): Leftovers {
  const values = new WeakMap<Node, string | null>()

  const note = (node: Node) => {
    const recorded = record.mirror.getMeta(node) as { textContent?: string } | null
    const { nodeValue, childNodes, shadowRoot } = unshadowed(node as Element)
    if (!recorded || (recorded.textContent ?? null) !== nodeValue) values.set(node, nodeValue)
    childNodes.forEach(note)
    shadowRoot?.childNodes.forEach(note)
  }

  return {
    note: () => note(unshadowed(document).documentElement),
    has: (node) => values.has(node) && values.get(node) === unshadowed(node).nodeValue,
  }
}
