/** What the browser knows of a page and its markup does not say, for a recording or a snapshot that rrweb has made. */
import { HELD_ATTRIBUTE, type HeldState } from '../protocol/replay.js'
import { createStyleMender, matching, measureLost, type LostRule, type Root, type Styles } from './lostStyles.js'
import type { SerializedNode } from './maskSerialized.js'
import { unshadowed } from './unshadowed.js'

/** rrweb's type for a document. */
const SERIALIZED_DOCUMENT = 0

/** What must be added to the copy of an element. */
export interface Additions {
  attributes: Record<string, string>
  style: Styles
}

export interface HeldStateReader {
  /** Mends the styles of a node and its descendants in place, and notes the documents and shadow roots among them. */
  tree(node: SerializedNode): void
  attributes(id: number, attributes: object): void
  /** Mends the text of a sheet, and gives a function that notes a root which uses it. */
  sheet(css: string): { css: string; useIn(root: Root): void }
  /** The state of every root that was noted, as it is now. */
  read(): Map<Element, Additions>
  roots(): Root[]
}

/** Modal dialogs lie in the order of their opening, which only shows in whose backdrop is on top. */
function frontDialog(root: Root): Element[] {
  const dialogs = matching(root, 'dialog:modal')
  const front = dialogs.length > 1 && unshadowed(root).elementFromPoint(0, 0)
  return dialogs.filter((dialog) => dialog === front)
}

const FINDERS: Record<HeldState, (root: Root) => Element[]> = {
  front: frontDialog,
  popover: (root) => matching(root, ':popover-open'),
  fullscreen: (root) => matching(root, ':fullscreen:not(:root)'),
  mixed: (root) => matching(root, '[type=checkbox]:indeterminate'),
}

/** A script has switched it off, or the page's policy has refused it. */
function isIdleSheet(element: Element): boolean {
  const { sheet, localName } = element as HTMLStyleElement
  return sheet ? sheet.disabled : localName === 'style'
}

export function createHeldStateReader(nodeOf: (id: number) => Node | null): HeldStateReader {
  const mend = createStyleMender()
  const roots = new Map<Root, Set<LostRule>>()

  const rootOf = (id: number) => unshadowed(nodeOf(id))?.getRootNode() as Root | undefined
  const note = (root: Root | undefined, rules: LostRule[] = []) => {
    if (root) roots.set(root, new Set([...(roots.get(root) ?? []), ...rules]))
  }

  const sheet: HeldStateReader['sheet'] = (text) => {
    const { css, rules } = mend(text)
    return { css, useIn: (root) => note(root, rules) }
  }

  const attributes: HeldStateReader['attributes'] = (id, given) => {
    const all = given as { _cssText?: string; style?: unknown }
    if (all._cssText) {
      const { css, rules } = mend(all._cssText)
      all._cssText = css
      note(rootOf(id), rules)
    }
    // An attribute that the page's policy has refused keeps its text.
    if (typeof all.style === 'string' && unshadowed(nodeOf(id) as HTMLElement)?.style?.length === 0) all.style = ''
  }

  const tree: HeldStateReader['tree'] = (node) => {
    if (node.isShadow || node.type === SERIALIZED_DOCUMENT) note(rootOf(node.id))
    if (node.attributes) attributes(node.id, node.attributes)
    node.childNodes?.forEach(tree)
  }

  const read: HeldStateReader['read'] = () => {
    const found = new Map<Element, Additions>()
    const additionsOf = (element: Element) => {
      if (!found.has(element)) found.set(element, { attributes: {}, style: {} })
      return found.get(element)!
    }
    roots.forEach((rules, root) => {
      const { isConnected, ownerDocument } = unshadowed(root)
      // A frame's document loses its window when the frame goes.
      if (!isConnected || !unshadowed(ownerDocument ?? (root as Document)).defaultView) return roots.delete(root)
      for (const [state, find] of Object.entries(FINDERS)) {
        for (const element of find(root)) additionsOf(element).attributes[HELD_ATTRIBUTE] = state
      }
      for (const idle of matching(root, 'style,link').filter(isIdleSheet))
        additionsOf(idle).attributes.media = 'not all'
      measureLost(root, rules, (element, styles) => Object.assign(additionsOf(element).style, styles))
    })
    return found
  }

  return { tree, attributes, sheet, read, roots: () => [...roots.keys()] }
}
