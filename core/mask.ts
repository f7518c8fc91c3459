/** The one masking rule, for click records, XPaths, recordings, screenshots and snapshots. */
import { CLICK_TEXT_MAX } from '../protocol/clients.js'
import { REDACTED, SECRET_NAME } from '../protocol/redact.js'
import { cut } from '../protocol/text.js'
import type { Lifetime } from './lifetime.js'
import { unshadowed } from './unshadowed.js'

/** Nothing inside is recorded, not even a click. */
export const BLOCK_SELECTOR = '[data-wp-block]'
/** Text, and attributes that carry text, are masked inside. */
export const MASK_SELECTOR = '[data-wp-mask],textarea,select,[contenteditable],[href^="mailto:"],[href^="tel:"]'
/** Lifts masking inside, and lets input values be recorded. The nearest marker wins. */
export const UNMASK_SELECTOR = '[data-wp-unmask]'

/** Kept on the element, so that every bundle sees it. */
type Field = HTMLInputElement & { __watchpostPassword?: boolean }

/** The element that this one is drawn in: its slot, its parent, or the host of its shadow root. */
export function parentAcross(element: Element): Element | undefined {
  const { assignedSlot, parentElement } = unshadowed(element)
  return assignedSlot || parentElement || hostOf(element)
}

/** `closest`, through slots and shadow roots. */
export function closestAcross(element: Element | undefined, selector: string): Element | undefined {
  while (element && !unshadowed(element).matches(selector)) element = parentAcross(element)
  return element
}

export function hostOf(element: Element): Element | undefined {
  // A detached link is its own root, and its `host` is part of its address.
  return unshadowed(element).isConnected ? (unshadowed(element).getRootNode() as ShadowRoot).host : undefined
}

export function isBlocked(element: Element): boolean {
  return !!closestAcross(element, BLOCK_SELECTOR)
}

/** Whether the nearest marker lifts masking, if there is one. */
function isUnmasked(element: Element): boolean | undefined {
  return unshadowed(closestAcross(element, `${MASK_SELECTOR},${UNMASK_SELECTOR}`))?.matches(UNMASK_SELECTOR)
}

/** Whether an element's text and its title, alt, placeholder, aria-label and link address must be masked. */
export function isTextMasked(element: Element): boolean {
  return isBlocked(element) || isUnmasked(element) === false
}

/** Values are masked unless opted in. Passwords, past or present, hidden fields and card fields cannot opt in. */
export function isValueMasked(element: Element): boolean {
  const { type, name, id, __watchpostPassword } = element as Field
  const hints = [type, name, id, element.getAttribute('autocomplete')]
  const isSecret =
    __watchpostPassword || hints.some((hint) => hint && (SECRET_NAME.test(hint) || /^hidden$|cc-|one-time/.test(hint)))
  return isSecret || isBlocked(element) || !isUnmasked(element)
}

/** An element's text, shortened, or masked if any part of it is. */
export function textOf(element: Element): string {
  // A component's control shows, through a slot, text that belongs to its host.
  const owner = (unshadowed(element).querySelector('slot') && hostOf(element)) || element
  const own = unshadowed(owner)
  const holdsMask = (root: ParentNode | null) => root?.querySelector(`${MASK_SELECTOR},${BLOCK_SELECTOR},script`)
  // A component may draw the text that it is given inside a mask of its own.
  const masksSlots = (part: Element) => holdsMask(unshadowed(part).shadowRoot)
  if (isTextMasked(element) || holdsMask(own) || [owner, ...own.querySelectorAll('*')].some(masksSlots)) return REDACTED
  return cut(
    own.textContent
      .trim()
      .slice(0, 10 * CLICK_TEXT_MAX)
      .replace(/\s+/g, ' '),
    CLICK_TEXT_MAX,
  )
}

/** Remembers password fields, which a "show password" button turns into text fields. */
export function watchPasswords(lifetime: Lifetime): void {
  const observer = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
      if (oldValue?.toLowerCase() === 'password') (target as Field).__watchpostPassword = true
    }
  })
  observer.observe(document, { subtree: true, attributeFilter: ['type'], attributeOldValue: true })
  lifetime.onStop(() => observer.disconnect())
  // The observer does not see into shadow roots.
  lifetime.listen('focusin input', (event) => {
    const field = event.composedPath()[0] as Field
    if (field.type === 'password') field.__watchpostPassword = true
  })
}
