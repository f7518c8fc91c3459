import { createMirror, snapshot, stringifyStylesheet } from 'rrweb-snapshot'
import { createHeldStateReader, type Additions, type HeldStateReader } from '../../core/heldState.js'
import { stringify } from '../../core/json.js'
import { BLOCK_SELECTOR } from '../../core/mask.js'
import { createMasker } from '../../core/maskSerialized.js'
import { unshadowed } from '../../core/unshadowed.js'
import { SNAPSHOT_MAX_ELEMENTS, SNAPSHOT_MAX_SIZE, type SnapshotNode } from '../../protocol/heatmaps.js'

/** Gives the masked page as JSON, or nothing if it is over a limit. */
export type Capture = () => string | undefined

/** Sheets that a script adopted belong to no element, so they are written out as `style` elements. */
function addAdoptedSheets(node: SnapshotNode, nodeOf: (id: number) => Node | null, held: HeldStateReader): void {
  node.childNodes?.forEach((child) => addAdoptedSheets(child, nodeOf, held))
  const isShadow = node.isShadowHost
  const owner = isShadow ? (nodeOf(node.id) as Element).shadowRoot : node.tagName === 'head' ? document : undefined
  for (const sheet of unshadowed(owner)?.adoptedStyleSheets ?? []) {
    const { css, useIn } = held.sheet(stringifyStylesheet(sheet) ?? '')
    useIn(owner!)
    const attributes = { _cssText: css }
    node.childNodes!.push({ type: 2, id: 0, tagName: 'style', attributes, childNodes: [], isShadow })
  }
}

function addHeldState({ attributes: own }: SnapshotNode, { attributes, style }: Additions): void {
  const declarations = Object.entries(style).map(([name, value]) => `;${name}:${value}`)
  Object.assign(own!, attributes, declarations.length && { style: (own!.style ?? '') + declarations.join('') })
}

export const capture: Capture = () => {
  // Serialising blocks the page, for a time that grows with its elements.
  if (unshadowed(document).querySelectorAll('*').length > SNAPSHOT_MAX_ELEMENTS) return
  const mirror = createMirror()
  const nodeOf = (id: number) => mirror.getNode(id)
  const root = snapshot(document, { mirror, blockSelector: BLOCK_SELECTOR, slimDOM: 'all' }) as SnapshotNode
  createMasker(nodeOf).tree(root)
  const held = createHeldStateReader(nodeOf)
  held.tree(root)
  addAdoptedSheets(root, nodeOf, held)
  held.read().forEach((additions, element) => {
    const node = mirror.getMeta(element)
    if (node) addHeldState(node as SnapshotNode, additions)
  })
  const json = stringify(root)
  return json.length <= SNAPSHOT_MAX_SIZE ? json : undefined
}
