import { SNAPSHOT_MAX_DEPTH, SNAPSHOT_MAX_ELEMENTS, type SnapshotNode } from '../../../protocol/heatmaps.js'
import { redact } from '../../../protocol/redact.js'
import { HttpError } from '../../platform/http/failures.js'
import { isObject, parseJson } from '../../platform/http/json.js'

/** rrweb's node types. */
const [DOCUMENT, ELEMENT, TEXT] = [0, 2, 3]
const NODES_MAX = 5 * SNAPSHOT_MAX_ELEMENTS

const DROPPED_TAGS = /^(script|noscript|meta|base|title|set|animate.*|frameset)$/
/** These keep their box, and load nothing. */
const HOLLOW_TAGS = /^(iframe|frame|object|embed|audio|track)$/
const DROPPED_ATTRIBUTES =
  /^(on|rr_(?!width$|height$))|^(srcdoc|action|formaction|ping|autoplay|autofocus|nonce|integrity|crossorigin|is)$/i
const ADDRESS_ATTRIBUTES = /^(src|srcset|href|xlink:href|poster|background|data)$/i
const SAFE_ADDRESS = /^(https?:\/\/|data:image\/|#)/i

function cleanAttributes(tag: string, raw: Record<string, unknown>): NonNullable<SnapshotNode['attributes']> {
  const attributes: SnapshotNode['attributes'] = {}
  for (const [name, value] of Object.entries(raw)) {
    if (DROPPED_ATTRIBUTES.test(name) || !['string', 'number', 'boolean'].includes(typeof value)) continue
    const text = String(value)
    if (!ADDRESS_ATTRIBUTES.test(name)) attributes[name] = value === true || text
    else if (tag === 'a' || tag === 'area') attributes[name] = '#'
    else if (SAFE_ADDRESS.test(text) && !HOLLOW_TAGS.test(tag)) {
      attributes[name] = text.startsWith('data:') ? text : redact(text)
    }
  }
  if (tag === 'video') attributes.preload = 'none'
  return attributes
}

/**
 * Anyone can send a snapshot, so it is copied field by field: the copy holds nothing that runs, navigates or embeds a
 * page, and rrweb can rebuild it. The frame that shows it runs no script either.
 */
export function cleanSnapshot(json: string): SnapshotNode {
  let count = 0

  function children(raw: Record<string, unknown>, parent: string): SnapshotNode[] {
    return Array.isArray(raw.childNodes) ? raw.childNodes.flatMap((child) => copy(child, parent) ?? []) : []
  }

  function copy(raw: unknown, parent: string): SnapshotNode | undefined {
    const id = ++count
    if (id > NODES_MAX) throw new HttpError(413, 'too-large', `A snapshot may hold ${NODES_MAX} nodes.`)
    if (!isObject(raw)) return undefined
    const shadow = raw.isShadow === true && { isShadow: true }
    if (raw.type === TEXT && typeof raw.textContent === 'string') {
      return { type: TEXT, id, textContent: parent === 'style' ? raw.textContent : redact(raw.textContent), ...shadow }
    }
    if (raw.type !== ELEMENT || typeof raw.tagName !== 'string') return undefined
    const tagName = raw.tagName.toLowerCase()
    const attributes = cleanAttributes(tagName, isObject(raw.attributes) ? raw.attributes : {})
    const isIdleLink = tagName === 'link' && attributes.rel !== 'stylesheet' && !attributes._cssText
    if (!/^[a-z][\w:-]*$/.test(tagName) || DROPPED_TAGS.test(tagName) || isIdleLink) return undefined
    return {
      type: ELEMENT,
      id,
      tagName,
      attributes,
      childNodes: HOLLOW_TAGS.test(tagName) ? [] : children(raw, tagName),
      ...shadow,
      ...(raw.isSVG === true && { isSVG: true }),
      ...(raw.isShadowHost === true && { isShadowHost: true }),
    }
  }

  // Each level of the page is an object and its array of children.
  const root = parseJson(json, 2 * SNAPSHOT_MAX_DEPTH)
  const html = isObject(root) && root.type === DOCUMENT && children(root, '').find(({ tagName }) => tagName === 'html')
  if (!html) throw new HttpError(400, 'invalid', 'dom: must be an HTML document as serialised by rrweb')
  return {
    type: DOCUMENT,
    id: 0,
    childNodes: [html],
    ...(root.compatMode === 'BackCompat' && { compatMode: 'BackCompat' }),
  }
}
