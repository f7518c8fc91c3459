import { BLOCK_SELECTOR, MASK_SELECTOR, isTextMasked, isValueMasked } from '../../core/mask.js'
import { unshadowed } from '../../core/unshadowed.js'
import { SCREENSHOT_FRAME_CLASS } from '../../protocol/replay.js'

const FRAME = `iframe:not(.${SCREENSHOT_FRAME_CLASS}),frame,object,embed`
const CANDIDATE = `${MASK_SELECTOR},${BLOCK_SELECTOR},input,${FRAME}`
const NO_TEXT_INPUT = /^(submit|button|reset|checkbox|radio|image)$/

function isSecret(element: Element): boolean {
  const own = unshadowed(element)
  if (!own.matches(CANDIDATE)) return false
  if (own.matches(FRAME)) return true
  const isField = own.localName === 'input' && !NO_TEXT_INPUT.test((element as HTMLInputElement).type)
  return isField ? isValueMasked(element) : isTextMasked(element)
}

/** The elements that a picture must not show, in shadow roots too. A frame's markers cannot be relied on. */
function secretsIn(root: ParentNode, found: HTMLElement[] = []): HTMLElement[] {
  for (const element of unshadowed(root).querySelectorAll<HTMLElement>('*')) {
    if (isSecret(element)) found.push(element)
    const { shadowRoot } = unshadowed(element)
    if (shadowRoot) secretsIn(shadowRoot, found)
  }
  return found
}

/** Where the live page shows something masked. html2canvas's copy loses some of the marks that tell. */
export function maskedBoxes(): DOMRect[] {
  const page = unshadowed(document)
  const boxes: DOMRect[] = []
  for (const element of secretsIn(document)) {
    const own = unshadowed(element)
    if (!own.offsetWidth && own.parentNode === page.documentElement) continue
    // Content may overflow its element's box.
    const content = page.createRange()
    content.selectNodeContents(element)
    boxes.push(...own.getClientRects(), content.getBoundingClientRect())
  }
  return boxes
}

/** Hides the same in the copy, whose layout may differ a little from the page's. */
export function hideSecrets(copy: Document): void {
  for (const element of secretsIn(copy)) unshadowed(element).style?.setProperty('opacity', '0', 'important')
}
