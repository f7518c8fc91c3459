import { createMirror, snapshot, stringifyStylesheet } from 'rrweb-snapshot'
import { BLOCK_SELECTOR } from '../../core/mask.js'
import { createMasker } from '../../core/maskSerialized.js'
import { SNAPSHOT_MAX_ELEMENTS, SNAPSHOT_MAX_SIZE, type SnapshotNode } from '../../protocol/heatmaps.js'

/** Gives the masked page as JSON, or nothing if it is over a limit. */
export type Capture = () => string | undefined

/** Sheets that a script adopted belong to no element, so they are written out as `style` elements. */
function addAdoptedSheets(node: SnapshotNode, nodeOf: (id: number) => Node | null): void {
  node.childNodes?.forEach((child) => addAdoptedSheets(child, nodeOf))
  const isShadow = node.isShadowHost
  const owner = isShadow ? (nodeOf(node.id) as Element).shadowRoot : node.tagName === 'head' ? document : undefined
  for (const sheet of owner?.adoptedStyleSheets ?? []) {
    const attributes = { _cssText: stringifyStylesheet(sheet) ?? '' }
    node.childNodes!.push({ type: 2, id: 0, tagName: 'style', attributes, childNodes: [], isShadow })
  }
}

export const capture: Capture = () => {
  // Serialising blocks the page, for a time that grows with its elements.
  if (document.querySelectorAll('*').length > SNAPSHOT_MAX_ELEMENTS) return
  const mirror = createMirror()
  const nodeOf = (id: number) => mirror.getNode(id)
  const root = snapshot(document, { mirror, blockSelector: BLOCK_SELECTOR, slimDOM: 'all' }) as SnapshotNode
  createMasker(nodeOf).tree(root)
  addAdoptedSheets(root, nodeOf)
  const json = JSON.stringify(root)
  return json.length <= SNAPSHOT_MAX_SIZE ? json : undefined
}
