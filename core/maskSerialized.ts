/** Applies the masking rule to nodes that rrweb has serialised, which it knows by id. */
import { CLICK_TEXT_MAX } from '../protocol/clients.js'
import { REDACTED, SECRET_NAME, redact } from '../protocol/redact.js'
import { BLOCK_SELECTOR, MASK_SELECTOR, UNMASK_SELECTOR, isTextMasked, isValueMasked } from './mask.js'
import { unshadowed } from './unshadowed.js'

export interface SerializedNode {
  type: number
  id: number
  isShadow?: boolean
  rootId?: number
  textContent?: string
  attributes?: object
  childNodes?: SerializedNode[]
}

export interface Masker {
  /** Masks a node and its descendants in place. */
  tree(node: SerializedNode): void
  attributes(id: number, attributes: object): void
  text(id: number, text: string): string
  /** What a field holds. */
  value(id: number, value: string): string
}

const MARKER = `${MASK_SELECTOR},${UNMASK_SELECTOR},${BLOCK_SELECTOR}`
const LABEL = /^(title|alt|placeholder|label|aria-(label|description|valuetext|placeholder))$/
/** The data attributes left out are those that style sheets commonly select on. */
const OTHER_TEXT = /^(value|download|content|datetime|aria-valuenow|data-(?!wp-|v-|state$|slot$|theme$).*)$/
const PICTURE = /^(src|srcset|poster|rr_src)$/
const ADDRESS = /^(href|src|srcset|poster|rr_src|action|formaction|cite|ping|data-.*)$/
const NEVER_NEEDED = /^(on.+|srcdoc|nonce)$/

const stars = (text: string) => text.replace(/\S/g, '*')

/** Goes up through slots, shadow roots and frames. */
function parentOf(node: Node): Node | null | undefined {
  const own = unshadowed(node)
  const { assignedSlot, parentNode } = own as Element
  return assignedSlot ?? parentNode ?? (own as ShadowRoot).host ?? (own as Document).defaultView?.frameElement
}

/**
 * Answers are cached, so make one for each snapshot or batch of changes.
 * `alsoMasked` may add single nodes, and whole framed documents.
 */
export function createMasker(nodeOf: (id: number) => Node | null, alsoMasked?: (node: Node) => boolean): Masker {
  const known = new Map<Node, boolean>()

  const isInMask = (node?: Node | null): boolean => {
    if (!node) return false
    let masked = known.get(node)
    if (masked === undefined) {
      const own = unshadowed(node as Element)
      if (own.nodeType === Node.DOCUMENT_NODE && alsoMasked?.(node)) masked = true
      else if (!own.matches?.(MARKER)) masked = isInMask(parentOf(node))
      else masked = isTextMasked(node as Element) || isInMask(own.ownerDocument)
      known.set(node, masked)
    }
    return masked
  }

  const text: Masker['text'] = (id, content) => {
    const node = nodeOf(id)
    const parent = node && parentOf(node)
    if (unshadowed(parent)?.nodeName.toLowerCase() === 'style') return content
    return !parent || isInMask(parent) || alsoMasked?.(node) ? stars(content) : content
  }

  const value: Masker['value'] = (id, content) => {
    const field = nodeOf(id) as HTMLInputElement | null
    if (!field || /^(password|hidden)$/.test(field.type) || field.hasAttribute('data-rr-is-password')) {
      return content && REDACTED
    }
    const isButton = /^(submit|button|reset)$/.test(field.type)
    const masked = isButton ? isInMask(field) : isValueMasked(field) || isInMask(field.ownerDocument)
    return masked || alsoMasked?.(field) ? '*'.repeat(Math.min(content.length, CLICK_TEXT_MAX)) : content
  }

  const attributes: Masker['attributes'] = (id, given) => {
    const all = given as Record<string, unknown>
    const element = nodeOf(id) as Element | null
    const tag = unshadowed(element)?.localName ?? ''
    for (const name in all) {
      const content = all[name]
      if (!content || name === 'class' || name === 'style' || name === '_cssText') continue
      const masked = !element || isInMask(element) || alsoMasked?.(element)
      if (NEVER_NEEDED.test(name) || (masked && (PICTURE.test(name) || name === 'selected'))) delete all[name]
      else if (typeof content !== 'string') continue
      else if (name === 'value' && /^(input|textarea|select)$/.test(tag)) all[name] = value(id, content)
      else if (LABEL.test(name)) {
        // A label often repeats the masked name inside its element.
        if (masked || unshadowed(element!).querySelector(`[data-wp-mask],${BLOCK_SELECTOR}`)) all[name] = REDACTED
      } else if (
        SECRET_NAME.test(name) ||
        (tag === 'meta' && name === 'content') ||
        (masked && (OTHER_TEXT.test(name) || (name === 'href' && /^(a|area)$/.test(tag))))
      ) {
        all[name] = REDACTED
      } else if (ADDRESS.test(name) && !content.startsWith('data:')) all[name] = redact(content)
    }
  }

  const tree: Masker['tree'] = (node) => {
    if (node.textContent) node.textContent = text(node.id, node.textContent)
    if (node.attributes) attributes(node.id, node.attributes)
    // rrweb needs this only inside frames, but adds it to every node after a restart.
    if (node.rootId && nodeOf(node.rootId) === document) node.rootId = undefined
    node.childNodes?.forEach(tree)
  }

  return { tree, attributes, text, value }
}
