import { record } from '@rrweb/record'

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
    if (!recorded || (recorded.textContent ?? null) !== node.nodeValue) values.set(node, node.nodeValue)
    node.childNodes.forEach(note)
    ;(node as Element).shadowRoot?.childNodes.forEach(note)
  }

  return {
    note: () => note(document.documentElement),
    has: (node) => values.has(node) && values.get(node) === node.nodeValue,
  }
}
