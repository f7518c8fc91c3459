import { record } from '@rrweb/record'
import { cleanAddress } from '../../core/address.js'
import { closestAcross, isBlocked } from '../../core/mask.js'
import { createMasker, type SerializedNode } from '../../core/maskSerialized.js'
import type { Page } from '../../core/page.js'
import { unshadowed } from '../../core/unshadowed.js'
import { FULL_SNAPSHOT, INCREMENTAL, META, type ReplayEvent } from '../../protocol/replay.js'

/** rrweb's sources of incremental events. */
export const MUTATION = 0
const POINTER_ACTION = 2
const INPUT = 5

/** The fields of rrweb's events that can hold what the page shows. */
export interface EventData {
  source?: number
  href?: string
  node?: SerializedNode
  adds?: { parentId: number; node: SerializedNode }[]
  texts?: { id: number; value: string | null }[]
  attributes?: { id: number; attributes: object }[]
  positions?: { id: number }[]
  id?: number
  text?: string
}

export const nodeOf = (id: number): Node | null => record.mirror.getNode(id)

export const isDocument = (node: Node | null): node is Document => unshadowed(node)?.nodeType === Node.DOCUMENT_NODE

/** The event, if any is needed, that makes these changes in the player. */
export function attributeChanges(attributes: NonNullable<EventData['attributes']>): EventData[] {
  const change = { source: MUTATION, adds: [], removes: [], texts: [], attributes }
  return attributes.length ? [change] : []
}

export function leadsToPrivate(node: Node | null, page: Page): boolean {
  const link = unshadowed(node)?.nodeType === Node.ELEMENT_NODE && closestAcross(node as Element, 'a[href]')
  return !!link && page.isPrivate(`${(link as HTMLAnchorElement).href}`)
}

/** Takes out the pointer's and the focus's visits to links to private routes, and says whether anything is left. */
export function hidePrivateLinks({ data }: ReplayEvent<EventData>, page: Page): boolean {
  const isShown = (id: number) => !leadsToPrivate(nodeOf(id), page)
  if (data.positions) return (data.positions = data.positions.filter(({ id }) => isShown(id))).length > 0
  return data.source !== POINTER_ACTION || isShown(data.id!)
}

/** Masks in place. rrweb's own options miss attributes, hidden fields and opting back in. */
export function maskEvent({ type, data }: ReplayEvent<EventData>, alsoMasked: (node: Node) => boolean): void {
  const mask = createMasker(nodeOf, alsoMasked)
  if (type === META) data.href = cleanAddress(data.href!)
  if (type === FULL_SNAPSHOT) mask.tree(data.node!)
  if (type !== INCREMENTAL) return
  if (data.source === INPUT) data.text = mask.value(data.id!, data.text!)
  if (data.source !== MUTATION) return

  // rrweb looks into the shadow root of a blocked element, and into a frame that shows a private route.
  data.adds = data.adds!.filter(({ parentId, node }) => {
    const parent = nodeOf(parentId) as HTMLIFrameElement | null
    if (parent && unshadowed(parent).shadowRoot && isBlocked(parent)) return false
    const added = nodeOf(node.id)
    return !(isDocument(added) && alsoMasked(added))
  })
  for (const { node } of data.adds) mask.tree(node)
  for (const change of data.texts!) change.value &&= mask.text(change.id, change.value)
  for (const { id, attributes } of data.attributes!) mask.attributes(id, attributes)
}
